// Builders for a run with more than one gladiator.
import { emptyArena, run } from './arena.ts';

export const seats = (count) => ({ gladiators: Array(count).fill('secutor') });

/** An empty arena with silent guns, and the gladiators in a row, out of each other's reach. */
export function party(count = 2, options = {}) {
  const arena = emptyArena({ ...seats(count), ...options });
  const { players } = arena.state;
  for (const player of players) {
    Object.assign(player, { x: 20 + player.id * 15, y: 20 });
    player.intent.autoFire = false;
  }
  return { ...arena, players };
}

/** Fells a gladiator with a shot, as the fight would. */
export function fell(arena, player) {
  Object.assign(player, { health: 1, safeTicks: 0 });
  arena.enemyShot(player.x, player.y - 1, 0.25);
  arena.until(() => player.health === 0, 10);
}

/** A party that has just cleared this wave, and has its first pick before it. */
export function partyAtPick(count, firstWave) {
  const arena = run({ ...seats(count), firstWave });
  arena.state.wave.arrivals = [];
  arena.until(() => arena.view().phase === 'choice');
  return { ...arena, players: arena.state.players };
}

export const leave = (player) => ({ type: 'presence', present: false, player });
export const rejoin = (player) => ({ type: 'presence', present: true, player });
