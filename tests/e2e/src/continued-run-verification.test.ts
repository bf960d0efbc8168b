import { createAutopilot, playBotTick } from '@void-gladiator/autopilot';
import { whyStartIsImpossible } from '@void-gladiator/client';
import { createDailyRunOptions, DEFAULT_RUN } from '@void-gladiator/content';
import { createMatch } from '@void-gladiator/game-core';
import { expect, test } from 'vitest';

test.for([
  ['expert', { ...DEFAULT_RUN, seed: 'sand', difficulty: 'recruit' }, 20],
  ['expert', createDailyRunOptions('2026-03-01'), 10],
  ['novice', { ...DEFAULT_RUN, seed: 'sand', gladiators: ['murmillo'] }, 3],
])('every save of a real run by the %s is a possible start (%#)', ([skill, options, leastWave]) => {
  const bot = createAutopilot(skill, options.seed);
  let match = createMatch(options);
  let saves = 0;
  for (let last = match.checkpoint(); last !== null;) {
    playBotTick(match, bot);
    if (match.checkpoint() === last) continue;
    last = match.checkpoint();
    if (last === null) break;
    expect(whyStartIsImpossible({ options, checkpoint: last })).toBeNull();
    // The run is also continued from some of its saves.
    if (++saves % 5 === 0) match = createMatch(options, last);
    last = match.checkpoint();
  }
  expect(match.summary().wave).toBeGreaterThanOrEqual(leastWave);
});
