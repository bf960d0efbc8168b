// A match whose players are given their builds. It opens with a pick and a full purse. The next
// wave's enemies then all come at once, since such builds would otherwise never meet a crowd.
import { DAMAGE_SOURCES, LIMITS } from '@void-gladiator/content';
import {
  createRun,
  projectView,
  step,
  summarizeRun,
  takeUpgrade,
} from '@void-gladiator/game-core/internals';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { countWhere, findCodecLoss, findCountOverCap } from './check-view.ts';

const PURSE = 60;
/** No trigger deals damage to more enemies than this, apart from by shots and zones. */
const MAX_LEAPS = 12;
/** Once the players stop, all that they set off must be over within this long. */
const SETTLING_TICKS = 20 * TICKS_PER_SECOND;

const isFromUpgrade = ({ source, fromGun, player }) =>
  player !== undefined && !fromGun && source !== DAMAGE_SOURCES.special;

/** The caps that a View does not show. */
const CAPS = {
  'shots from guns': [
    LIMITS.shotsForGuns,
    ({ world }) => countWhere(world.shots, ({ fromGun }) => !!fromGun),
  ],
  'shots from upgrades': [
    LIMITS.shotsForUpgrades,
    ({ world }) => countWhere(world.shots, isFromUpgrade),
  ],
  'zones from upgrades': [
    LIMITS.zonesForUpgrades,
    ({ world }) => countWhere(world.zones, isFromUpgrade),
  ],
  triggers: [
    LIMITS.triggersPerTick,
    ({ players }) =>
      Math.max(0, ...players.flatMap(({ triggersFired }) => Object.values(triggersFired))),
  ],
  'waiting blows for each player': [
    LIMITS.triggersPerTick * MAX_LEAPS,
    ({ world, players }) => world.queuedDamage.length / players.length,
  ],
};

export function createWildMatch(options, builds) {
  const state = createRun(options);
  for (const player of state.players) {
    player.build = [];
    for (const id of builds[player.id]) takeUpgrade(player, id);
    // Bargains can take every heart, where a pick would have refused them.
    while (player.health < 3) takeUpgrade(player, 'lion-heart');
    player.shop.coins = PURSE;
  }
  state.wave.spawnQueue = [];
  return {
    advance(commands) {
      state.wave.spawnClockTicks =
        state.wave.spawnQueue.at(-1)?.atTick ?? state.wave.spawnClockTicks;
      step(state, commands);
    },
    view: () => projectView(state),
    summary: () => summarizeRun(state),
    findProblem: (view) =>
      findCountOverCap(CAPS, state) ??
      (view.tick % TICKS_PER_SECOND === 0 ? findCodecLoss(view) : null),
    hasRunawayChain: () => hasRunawayChain(state),
  };
}

const isSettled = ({ shots, zones, enemies, queuedDamage }) =>
  queuedDamage.length === 0 &&
  [...shots, ...zones].every(({ player }) => player === undefined) &&
  enemies.every(({ burns }) => burns.length === 0);

/** Takes the players and their allies out of the fight, and sees whether their triggers go on. */
function hasRunawayChain(state) {
  for (const player of state.players) player.present = false;
  state.world.allies = [];
  for (let tick = 0; tick < SETTLING_TICKS && !isSettled(state.world); tick++) {
    // In the pause after a wave the fight goes on, but nothing spawns and no timer runs.
    Object.assign(state.wave, { stage: 'cleared', stageTicks: 0 });
    step(state, []);
  }
  return !isSettled(state.world);
}
