import { hashJson } from '@void-gladiator/shared';
import { createRun } from '../../state/create-run.ts';
import { step } from '../../step.ts';
import { createButtonMasher } from './button-masher.ts';

const TICKS_PER_HASH = 1000;

/** Until `sparedTicks` no one can fall, so that a run sees whole waves, and then a death. */
const golden = (mode, difficulty, gladiators, firstWave, sparedTicks) => ({
  options: { mode, seed: `golden-${mode}-${firstWave}`, difficulty, gladiators, firstWave },
  sparedTicks,
  maxTicks: sparedTicks + 1000,
});

const ALL_FOUR = ['secutor', 'murmillo', 'retiarius', 'thraex'];

/** Changing this list changes the rules id, though the rules stay. Do it along with a change to them. */
export const GOLDEN_RUNS = {
  'the first waves': golden('campaign', 'gladiator', ['secutor'], 1, 6000),
  'the first boss, on Recruit': golden('campaign', 'recruit', ['murmillo'], 8, 6000),
  'the second elite, on Legend': golden('campaign', 'legend', ['retiarius'], 14, 5000),
  'the second boss, with two': golden('campaign', 'gladiator', ['thraex', 'murmillo'], 18, 6000),
  'the third act, with four': golden('campaign', 'gladiator', ALL_FOUR, 23, 5000),
  'the last boss and beyond': golden('campaign', 'recruit', ['thraex'], 29, 6000),
  'a Daily': golden('daily', 'gladiator', ['retiarius'], 1, 2000),
  'a Blitz': golden('blitz', 'gladiator', ['thraex'], 1, 6000),
  Training: golden('training', 'gladiator', ['secutor'], 1, 2000),
};

/** The last state, and the state's hash at regular ticks and at the end. */
export function playGoldenRun({ options, sparedTicks, maxTicks }) {
  const state = createRun(options);
  const mashers = state.players.map(({ id }) => createButtonMasher(options.seed, id));
  const hashes = {};
  const isOver = () => state.wave.stage === 'over' || state.tick === maxTicks;
  while (!isOver()) {
    if (state.tick < sparedTicks) for (const player of state.players) player.health = 2;
    step(
      state,
      mashers.flatMap((mash) => mash()),
    );
    if (state.tick % TICKS_PER_HASH === 0 || isOver()) hashes[state.tick] = hashJson(state);
  }
  return { state, hashes };
}
