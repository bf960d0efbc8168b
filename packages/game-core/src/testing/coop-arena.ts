// Builders for tests of co-op runs.
import { createEmptyArena, createTestRun } from './arena.ts';

export const coopRunOptions = (count) => ({ gladiators: Array(count).fill('secutor') });

/** Creates an empty arena with auto-fire off, and the players in a row, too far apart to revive. */
export function createCoopArena(count = 2, options = {}) {
  const arena = createEmptyArena({ ...coopRunOptions(count), ...options });
  const { players } = arena.state;
  for (const player of players) {
    Object.assign(player, { x: 20 + player.id * 15, y: 20 });
    player.intent.autoFire = false;
  }
  return { ...arena, players };
}

/** Kills a player with a real enemy shot. */
export function killPlayer(arena, player) {
  Object.assign(player, { health: 1, invulnerableTicks: 0 });
  arena.enemyShot(player.x, player.y - 1, 0.25);
  arena.until(() => player.health === 0, 10);
}

/** Creates a run that has just cleared wave `firstWave` and is showing its first card offer. */
export function createCoopRunAtOffer(count, firstWave) {
  const arena = createTestRun({ ...coopRunOptions(count), firstWave });
  arena.state.wave.spawnQueue = [];
  arena.until(() => arena.view().phase === 'choice');
  return { ...arena, players: arena.state.players };
}

export const leaveCommand = (player) => ({ type: 'presence', present: false, player });
export const rejoinCommand = (player) => ({ type: 'presence', present: true, player });
