// Golden runs are fixed runs whose state hashes are stored in fingerprint.json, to detect any
// change to the rules.
import { listBosses, UPGRADES } from '@void-gladiator/content';
import { hashJson } from '@void-gladiator/shared';
import { createRun } from '../../state/create-run.ts';
import { step } from '../../step.ts';
import { MAX_FAVOUR_POINTS } from '../../systems/combat/favour.ts';
import { takeUpgrade } from '../../systems/player/upgrades.ts';
import { planWave } from '../../systems/waves/wave-plan.ts';
import { createButtonMasher } from './button-masher.ts';

const TICKS_PER_HASH = 1000;

/**
 * Players cannot die for the first `immortalTicks`, so that a run covers whole waves and then a
 * death.
 */
const goldenRun = (mode, difficulty, gladiators, firstWave, immortalTicks) => ({
  options: { mode, seed: `golden-${mode}-${firstWave}`, difficulty, gladiators, firstWave },
  immortalTicks,
  maxTicks: immortalTicks + 1000,
});

/** Fights a boss, on the first seed that has it, with every card of one school. */
function bossRun(boss, gladiator, school, rank) {
  const { wave } = listBosses().find(({ id }) => id === boss);
  const run = goldenRun('campaign', 'gladiator', [gladiator], wave, 1500);
  for (let attempt = 0; ; attempt++) {
    const options = { ...run.options, seed: `golden-${boss}-${attempt}`, ...(rank && { rank }) };
    const hasBoss = planWave(options, [], wave).spawnQueue.some(({ enemy }) => enemy === boss);
    if (hasBoss) return { ...run, options, boss, school };
  }
}

const ALL_FOUR = ['secutor', 'murmillo', 'retiarius', 'thraex'];

/** Editing this list changes the rules id, so edit it only together with a change to the rules. */
export const GOLDEN_RUNS = {
  'the first waves': goldenRun('campaign', 'gladiator', ['secutor'], 1, 6000),
  'the first boss, on Recruit': goldenRun('campaign', 'recruit', ['murmillo'], 8, 6000),
  'the second elite, on Legend': goldenRun('campaign', 'legend', ['retiarius'], 14, 5000),
  'the second boss, with two': goldenRun('campaign', 'gladiator', ['thraex', 'murmillo'], 18, 6000),
  'the third act, with four': goldenRun('campaign', 'gladiator', ALL_FOUR, 23, 5000),
  'the last boss and beyond': goldenRun('campaign', 'recruit', ['thraex'], 29, 6000),
  'a Daily': goldenRun('daily', 'gladiator', ['retiarius'], 1, 2000),
  'a Blitz': goldenRun('blitz', 'gladiator', ['thraex'], 1, 6000),
  Training: goldenRun('training', 'gladiator', ['secutor'], 1, 2000),
  'Storm against the Colossus': bossRun('colossus', 'secutor', 'storm'),
  'Flame against the Gatekeeper': bossRun('gatekeeper', 'bestiarius', 'flame'),
  'Blade against the Eclipse, at rank V': bossRun('eclipse', 'dimachaerus', 'blade', 5),
  'Wind against the Minotaur': bossRun('minotaur', 'thraex', 'wind'),
  'Shield against the Emperor, at rank X': bossRun('emperor', 'murmillo', 'shield', 10),
  'Crowd against the Maw, at rank X': bossRun('maw', 'retiarius', 'crowd', 10),
};

/** Replaces the ready-made build with the cards of one school, and gives coins to spend. */
function giveSchool(player, school) {
  player.build = [];
  player.shop.coins = 50;
  for (const [id, { schools }] of Object.entries(UPGRADES))
    if (schools.includes(school)) takeUpgrade(player, id);
}

/** Returns the final state, and the state's hashes at regular intervals and at the end. */
export function playGoldenRun({ options, immortalTicks, maxTicks, school }) {
  const state = createRun(options);
  if (school) giveSchool(state.players[0], school);
  const mashers = state.players.map(({ id }) => createButtonMasher(options.seed, id));
  const hashes = {};
  const isOver = () => state.wave.stage === 'over' || state.tick === maxTicks;
  while (!isOver()) {
    if (state.tick < immortalTicks) for (const player of state.players) player.health = 2;
    // Random play never earns the high Favour that some cards wait for.
    if (school && state.tick < immortalTicks) state.favour.points = MAX_FAVOUR_POINTS;
    step(
      state,
      mashers.flatMap((mash) => mash()),
    );
    if (state.tick % TICKS_PER_HASH === 0 || isOver()) hashes[state.tick] = hashJson(state);
  }
  return { state, hashes };
}
