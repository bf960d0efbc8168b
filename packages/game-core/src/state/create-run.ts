import { FAVOUR, getGladiatorKind, SPECIAL } from '@void-gladiator/content';
import { ARENA_SIZE, type RunOptions } from '@void-gladiator/protocol';
import { createRandom } from '@void-gladiator/shared';
import { grantReadyMadeBuild } from '../systems/picks/draw-upgrades.ts';
import { drawRandomEdicts, addEdicts } from '../systems/waves/edicts.ts';
import { planWave } from '../systems/waves/wave-plan.ts';
import { startWave } from '../systems/waves/wave-start.ts';
import { gameModeOf } from './mode-and-wave.ts';
import { createIntent, type Player } from './player.ts';
import type { RunState } from './run-state.ts';

const PLAYER_SPACING_UNITS = 8;

/**
 * Creates the state of a new run at the start of its first wave. A run that starts at a later wave
 * is given as many upgrades as it skipped.
 */
export function createRun(options: RunOptions): RunState {
  const { firstWave } = options;
  const state = createEmptyRun(options);
  const { startingUpgrades, startingEdicts } = gameModeOf(state);
  const skippedUpgrades = firstWave - 1;
  addEdicts(state, drawRandomEdicts(state, startingEdicts));
  for (const player of state.players)
    grantReadyMadeBuild(state, player, startingUpgrades + skippedUpgrades);
  startWave(state, firstWave);
  return state;
}

/** Creates a run's state with no edicts or upgrades, and with its first wave not yet started. */
export function createEmptyRun(options: RunOptions): RunState {
  const { seed, gladiators, firstWave } = options;
  return {
    options,
    tick: 0,
    random: { combat: createRandom(`${seed}/combat`) },
    wave: planWave(options, [], firstWave),
    edicts: [],
    favour: { points: 0, pendingPoints: 0, idleTicks: 0, peak: 1 },
    players: gladiators.map((gladiator, id) => createPlayer(gladiator, id, gladiators.length)),
    world: {
      nextId: gladiators.length,
      ticks: 0,
      slowMotionTicks: 0,
      queuedDamage: [],
      enemies: [],
      shots: [],
      zones: [],
      pickups: [],
      markers: [],
      allies: [],
    },
    ui: { message: null, banner: null },
    effects: { events: [], hitStopTicks: 0 },
    tally: {
      outcome: null,
      score: 0,
      ticks: 0,
      kills: 0,
      parries: 0,
      killedBy: null,
      met: [],
      favourChart: [],
    },
  };
}

function createPlayer(gladiator: string, id: number, playerCount: number): Player {
  return {
    id,
    gladiator,
    build: [],
    modifierChanges: [],
    triggerCounts: {},
    triggerReadyTicks: {},
    triggersFired: {},
    intent: createIntent(),
    x: ARENA_SIZE.width / 2 + (id - (playerCount - 1) / 2) * PLAYER_SPACING_UNITS,
    y: ARENA_SIZE.height * 0.75,
    vx: 0,
    vy: 0,
    present: true,
    health: getGladiatorKind(gladiator).stats.maxHealth,
    revivalTicks: 0,
    facing: 0,
    invulnerableTicks: 0,
    dashTicks: 0,
    dashRechargeTicks: 0,
    gunCooldownTicks: 0,
    frenzyTicks: 0,
    special: SPECIAL.start,
    echoTicks: 0,
    stillTicks: FAVOUR.stillTicks,
    lastParryTick: null,
    dashedEnemyIds: [],
    hasBarrier: false,
    gatheredShots: 0,
    applause: 0,
    applauseCoinsThisWave: 0,
    coinsThrownThisWave: 0,
    damageDealt: {},
    shop: {
      coins: 0,
      banished: [],
      keptCard: null,
      rerolls: 0,
      heartsBought: 0,
      draws: 0,
      purchases: [],
    },
    offer: null,
  };
}
