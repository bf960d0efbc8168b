import { gladiatorKind, OFFER, SPECIAL, WAVE } from '@void-gladiator/content';
import { ARENA, type RunOptions } from '@void-gladiator/protocol';
import { createRandom } from '@void-gladiator/shared';
import { drawEdicts, enact } from '../systems/edicts.ts';
import { grantUpgrades } from '../systems/upgrades.ts';
import { planWave } from '../systems/wave-plan.ts';
import { startWave } from '../systems/wave-start.ts';
import { modeOf } from './law.ts';
import type { Player } from './player.ts';
import type { RunState } from './run-state.ts';

const PLAYER_SPACING = 8;

export function createRun(options: RunOptions): RunState {
  const { firstWave } = options;
  const state = createBareRun(options);
  const { startingUpgrades, startingEdicts } = modeOf(state);
  const upgradesMissed = Math.floor((firstWave - 1) / WAVE.wavesPerUpgrade);
  enact(state, drawEdicts(state, startingEdicts));
  for (const player of state.players)
    grantUpgrades(state, player, startingUpgrades + upgradesMissed);
  startWave(state, firstWave);
  return state;
}

/** Before any edict, upgrade or wave. */
export function createBareRun(options: RunOptions): RunState {
  const { seed, gladiators, firstWave } = options;
  return {
    options,
    tick: 0,
    random: { offers: createRandom(`${seed}/offers`), combat: createRandom(`${seed}/combat`) },
    wave: planWave(options, [], firstWave),
    edicts: [],
    favour: { points: 0, idleTicks: 0, peak: 1 },
    players: gladiators.map((gladiator, id) => createPlayer(gladiator, id, gladiators.length)),
    world: {
      nextId: gladiators.length,
      ticks: 0,
      stillTicks: 0,
      jolts: [],
      enemies: [],
      shots: [],
      zones: [],
      pickups: [],
      markers: [],
    },
    ui: { message: null, banner: null },
    effects: { events: [], freezeTicks: 0 },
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
    burdens: [],
    triggerCounts: {},
    intent: {
      held: [],
      tapped: [],
      aim: null,
      firing: false,
      fireTapped: false,
      autoFire: true,
      dashBufferTicks: 0,
      special: false,
    },
    x: ARENA.width / 2 + (id - (playerCount - 1) / 2) * PLAYER_SPACING,
    y: ARENA.height * 0.75,
    vx: 0,
    vy: 0,
    present: true,
    health: gladiatorKind(gladiator).stats.maxHealth,
    revivalTicks: 0,
    facing: 0,
    safeTicks: 0,
    dashTicks: 0,
    dashDebtTicks: 0,
    gunCooldownTicks: 0,
    frenzyTicks: 0,
    special: SPECIAL.start,
    echoTicks: 0,
    rerolls: OFFER.rerollsPerAct,
    offer: null,
  };
}
