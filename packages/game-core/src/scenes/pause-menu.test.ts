import { DEFAULT_RUN } from '@void-gladiator/content';
import { expect, test } from 'vitest';
import { createPauseMenu } from './pause-menu.ts';
import { SOLO_ROLE } from './match-role.ts';

function clicking(wave) {
  const guard = { filter: ({ ui }) => ui };
  const menu = createPauseMenu(
    { options: { ...DEFAULT_RUN, seed: 'seed' }, wave, role: SOLO_ROLE },
    guard,
    () => {},
  );
  return (region) => menu.update({ ui: [{ type: 'click', region }] }).map(({ type }) => type);
}

test('a campaign past its first wave is given up only when asked twice', () => {
  const click = clicking(2);
  expect(click('restart')).toEqual([]);
  expect(click('title')).toEqual([]);
  expect(click('title')).toEqual(['finish_run']);
});

test('in the first wave there is nothing to lose, and a restart asks no question', () => {
  expect(clicking(1)('restart')).toEqual(['start_run']);
});
