// Builders that set a scene, so that a test shows only what matters.
import { DEFAULT_RUN } from '@void-gladiator/content';
import { createRun } from '../state/create-run.ts';
import { takeId } from '../state/world.ts';
import { step } from '../step.ts';
import { enact } from '../systems/edicts.ts';
import { startWave } from '../systems/wave-start.ts';
import { refit, takeUpgrade } from '../systems/upgrades.ts';
import { launchEnemyShot } from '../systems/shots.ts';
import { spawnEnemy } from '../systems/spawns.ts';
import { project } from '../view/project.ts';

export const NEVER = 1e9;

export const runOptions = (options = {}) => ({ ...DEFAULT_RUN, seed: 'test', ...options });

/** A real run, with ways to drive it. `events` gathers all that happens. */
export function run(options = {}) {
  const state = createRun(runOptions(options));
  const events = [];
  const tick = (...actions) => {
    step(
      state,
      actions.map((action) => ({ player: 0, ...action })),
    );
    events.push(...state.effects.events);
  };
  return {
    state,
    events,
    player: state.players[0],
    tick,
    view: () => project(state),
    seen: (type) => events.filter((event) => event.type === type),
    wait(ticks) {
      for (let i = 0; i < ticks; i++) tick();
    },
    /** Ticks until the condition holds, and says how many that took. */
    until(condition, limit = 3000) {
      for (let ticks = 0; ticks <= limit; ticks++) {
        if (condition()) return ticks;
        tick();
      }
      throw new Error(`Still not so after ${limit} ticks: ${condition}`);
    },
    /** An enemy, already past its entrance. */
    enemy(kind, x, y, changes = {}) {
      const spawn = { id: takeId(state.world), enemy: kind, x, y, summoned: false };
      return Object.assign(spawnEnemy(state, spawn), { entranceTicks: 0 }, changes);
    },
    /** A target that stands still and does nothing. */
    dummy(x, y, health = 1000) {
      const resting = { step: 3, stepTicks: 1, stepLength: NEVER };
      return this.enemy('hound', x, y, { ...resting, health, maxHealth: health });
    },
    enemyShot(x, y, turns, unitsPerSecond = 30) {
      const source = { id: -1, name: 'a stray shot' };
      launchEnemyShot(state, source, { look: 'orb', from: { x, y }, turns, unitsPerSecond });
    },
    /** Takes the card with this id from the offer on show. */
    choose(id) {
      const card = state.players[0].offer.cards.indexOf(id);
      tick({ type: 'select', card }, { type: 'confirm' });
    },
    slay(enemy) {
      state.world.jolts.push({ enemy: enemy.id, player: 0, damage: NEVER });
      this.until(() => enemy.health === 0, 20);
    },
    /** Fires one volley by hand, along the facing. */
    shoot: () => tick(FIRE, CEASE_FIRE),
    unleash() {
      state.players[0].special = 1;
      tick(SPECIAL);
    },
    zones: (look) => project(state).zones.filter((zone) => zone.look === look),
    shots: (side) => state.world.shots.filter((shot) => shot.side === side),
  };
}

/** An arena whose wave never comes, with the player at (20, 20) and the gun silent. */
export function emptyArena({ build = [], edicts = [], autoFire = false, ...options } = {}) {
  const arena = run(options);
  enact(arena.state, edicts);
  startWave(arena.state, arena.state.wave.number);
  arena.state.wave.arrivals = [{ atTick: NEVER, enemy: 'mite', points: [], announced: false }];
  Object.assign(arena.player, { x: 20, y: 20 });
  arena.player.intent.autoFire = autoFire;
  // A late start comes with upgrades, which would blur what a test is about.
  refit(arena.player, [], arena.player.burdens);
  for (const id of build) takeUpgrade(arena.player, id);
  return arena;
}

/** Kills every enemy that appears, and keeps the player whole, until the wave is cleared. */
export function sweepWave(arena) {
  arena.until(() => {
    arena.player.safeTicks = 2;
    for (const enemy of arena.state.world.enemies) {
      enemy.burn = { ticksLeft: 9, damagePerSecond: NEVER, player: 0 };
    }
    return arena.state.wave.stage !== 'fighting';
  });
}

export const lost = (enemy) => enemy.maxHealth - enemy.health;

export const hold = (direction) => ({ type: 'move_start', direction });
export const release = (direction) => ({ type: 'move_stop', direction });
export const DASH = { type: 'dash' };
export const SPECIAL = { type: 'special' };
export const FIRE = { type: 'fire_press' };
export const CEASE_FIRE = { type: 'fire_release' };
