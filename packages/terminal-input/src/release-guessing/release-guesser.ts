import type { ReleaseGuesser } from '@void-gladiator/input';
import { createHeldKeyGuesser } from './held-key-guesser.ts';
import { createRepeatDetector } from './repeat-detector.ts';
import { deriveRepeatLimits, type RepeatTimingLearner } from './repeat-timing.ts';

/** Creates the guesser that the input package uses on a terminal that reports no key releases. */
export const createReleaseGuesser = (
  learner: RepeatTimingLearner,
  isGlideOn: () => boolean,
): ReleaseGuesser => ({
  ...createRepeatDetector(learner),
  createHeldKeyGuesser: () =>
    createHeldKeyGuesser(() => ({
      limits: deriveRepeatLimits(learner.timing()),
      glide: isGlideOn(),
    })),
});
