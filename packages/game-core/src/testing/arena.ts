// Builders that set up a fight for a test.
import { DEFAULT_RUN } from '@void-gladiator/content';
import { createRun } from '../state/create-run.ts';
import { allocateEntityId } from '../state/entities.ts';
import { currentWaveSpec } from '../state/mode-and-wave.ts';
import { step } from '../step.ts';
import { launchEnemyShot } from '../systems/combat/shots.ts';
import { setBuildAndStatChanges, takeUpgrade } from '../systems/player/upgrades.ts';
import { addEdicts } from '../systems/waves/edicts.ts';
import { spawnEnemy } from '../systems/waves/spawn-enemies.ts';
import { startWave } from '../systems/waves/wave-start.ts';
import { projectView } from '../view/project-view.ts';

/** A number of ticks, or an amount of damage, that is larger than any test can reach. */
export const UNREACHABLY_LARGE = 1e9;

export const runOptions = (options = {}) => ({ ...DEFAULT_RUN, seed: 'test', ...options });

/** Creates a real run with methods to drive it. `events` collects the events of every tick. */
export function createTestRun(options = {}, afterTick = () => {}) {
  const state = createRun(runOptions(options));
  const events = [];
  const tick = (...actions) => {
    step(
      state,
      actions.map((action) => ({ player: 0, ...action })),
    );
    afterTick(state);
    events.push(...state.effects.events);
  };
  return {
    state,
    events,
    player: state.players[0],
    tick,
    view: () => projectView(state),
    eventsOf: (type) => events.filter((event) => event.type === type),
    wait(ticks) {
      for (let i = 0; i < ticks; i++) tick();
    },
    /** Advances until the condition holds, and returns the number of ticks that took. */
    until(condition, limit = 3000) {
      for (let ticks = 0; ticks <= limit; ticks++) {
        if (condition()) return ticks;
        tick();
      }
      throw new Error(`The condition is still false after ${limit} ticks: ${condition}`);
    },
    /** Spawns an enemy that has already finished its entrance. */
    enemy(kind, x, y, changes = {}) {
      const spawn = { id: allocateEntityId(state.world), enemy: kind, x, y, summoned: false };
      return Object.assign(spawnEnemy(state, spawn), { entranceTicks: 0 }, changes);
    },
    /** Spawns a target that stands still and never attacks. */
    dummy(x, y, health = 1000) {
      const resting = { step: 3, stepTicks: 1, stepLength: UNREACHABLY_LARGE };
      return this.enemy('hound', x, y, { ...resting, health, maxHealth: health });
    },
    /** Spawns a dummy that nothing moves or wakes. `blows` lists the damage of each blow to it. */
    post(x, y, health = 100_000) {
      return Object.defineProperties(this.dummy(x, y, health), postProperties(x, y, health));
    },
    enemyShot(x, y, turns, unitsPerSecond = 30) {
      const source = { id: -1, name: 'a stray shot' };
      launchEnemyShot(state, source, { look: 'orb', from: { x, y }, turns, unitsPerSecond });
    },
    /** Takes the card with this id from the first player's offer. */
    choose(id) {
      const card = state.players[0].offer.cards.indexOf(id);
      tick({ type: 'select', card }, { type: 'confirm' });
    },
    kill(enemy) {
      state.world.queuedDamage.push({
        enemy: enemy.id,
        player: 0,
        source: 'gun',
        damage: UNREACHABLY_LARGE,
      });
      this.until(() => enemy.health === 0, 20);
    },
    /** Fires one manual volley in the direction that the player faces. */
    shoot: () => tick(FIRE_PRESS_ACTION, FIRE_RELEASE_ACTION),
    useSpecial() {
      state.players[0].special = 1;
      tick(SPECIAL_ACTION);
    },
    zones: (look) => projectView(state).zones.filter((zone) => zone.look === look),
    shots: (side) => state.world.shots.filter((shot) => shot.side === side),
  };
}

function postProperties(x, y, health) {
  const fixed = (value) => ({ get: () => value, set() {} });
  const blows = [];
  return {
    ...{ x: fixed(x), y: fixed(y), vx: fixed(0), vy: fixed(0) },
    ...{ step: fixed(3), stepTicks: fixed(1), blows: fixed(blows) },
    health: {
      get: () => health,
      set(left) {
        blows.push(Number((health - left).toFixed(4)));
        health = left;
      },
    },
  };
}

/** Wave 1 drops hazards on the player, which would disturb every test that takes a few seconds. */
function removeFirstWaveHazard(state) {
  const { fallingHazards } = currentWaveSpec(state).wave;
  const { number, stageTicks } = state.wave;
  if (number !== 1 || !fallingHazards || stageTicks % fallingHazards.everyTicks !== 0) return;
  const { zones } = state.world;
  const fallen = zones.find(({ hazard, age }) => hazard === fallingHazards.hazard && age === 0);
  state.world.zones = zones.filter((zone) => zone !== fallen);
}

/** Creates a run in which no enemy ever spawns, with the player at (20, 20) and auto-fire off. */
export function createEmptyArena({
  build = [],
  edicts = [],
  autoFire = false,
  keepsHazards = false,
  ...options
} = {}) {
  const arena = createTestRun(options, keepsHazards ? undefined : removeFirstWaveHazard);
  addEdicts(arena.state, edicts);
  startWave(arena.state, arena.state.wave.number);
  arena.state.wave.spawnQueue = [
    { atTick: UNREACHABLY_LARGE, enemy: 'mite', points: [], announced: false },
  ];
  Object.assign(arena.player, { x: 20, y: 20 });
  arena.player.intent.autoFire = autoFire;
  // A run that starts at a later wave is given random upgrades, which would disturb the test.
  setBuildAndStatChanges(arena.player, [], arena.player.modifierChanges);
  for (const id of build) takeUpgrade(arena.player, id);
  return arena;
}

/** Kills every enemy as it appears, with the player invulnerable, until the wave is cleared. */
export function killWholeWave(arena) {
  arena.until(() => {
    arena.player.invulnerableTicks = 2;
    for (const enemy of arena.state.world.enemies) {
      arena.state.world.queuedDamage.push({
        enemy: enemy.id,
        player: 0,
        source: 'gun',
        damage: UNREACHABLY_LARGE,
      });
    }
    return arena.state.wave.stage !== 'fighting';
  });
}

/** Makes the player count as having just moved, without moving them. */
export function keepMoving({ player }) {
  player.stillTicks = 0;
}

export const healthLost = (enemy) => enemy.maxHealth - enemy.health;

export const moveStartAction = (direction) => ({ type: 'move_start', direction });
export const moveStopAction = (direction) => ({ type: 'move_stop', direction });
export const DASH_ACTION = { type: 'dash' };
export const SPECIAL_ACTION = { type: 'special' };
export const FIRE_PRESS_ACTION = { type: 'fire_press' };
export const FIRE_RELEASE_ACTION = { type: 'fire_release' };
