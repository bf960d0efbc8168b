// The screens of a race at 80×24, each with as much to say as it can have.
import { createServices } from '@void-gladiator/client';
import { createRaceScene } from '@void-gladiator/client/ghosts';
import { createMemoryPlatform } from '@void-gladiator/client/testing';
import { DEFAULT_RUN, EDICTS, listUnlockableCards } from '@void-gladiator/content';
import { expect, test } from 'vitest';
import { cardsOfEachSchool, gameOverAfter, paintRows, viewWith } from './testing/staged-screens.ts';

const NAME = 'W'.repeat(12);
const OPTIONS = {
  ...DEFAULT_RUN,
  seed: 's'.repeat(40),
  rank: 8,
  lockedCards: listUnlockableCards(),
};

test.each(['unicode', 'ascii'])('the offer of a race fits in %s, with every note', (glyphs) => {
  const sitting = {
    header: {
      rulesId: 'earlier',
      start: { options: { ...OPTIONS, firstWave: 2 }, checkpoint: null },
    },
    length: 1,
    marks: [{ kind: 'wave', index: 0, wave: 12 }],
    summary: { score: 1_234_567, wave: 30, outcome: 'won', killedBy: null },
    isSlowed: () => true,
    viewAt: () => ({ phase: 'fight' }),
  };
  const services = createServices(createMemoryPlatform());
  services.runs.start(DEFAULT_RUN);
  const scene = createRaceScene(services, () => ({ player: NAME, sittings: [sitting] }));
  const shown = paintRows(scene.project(), 80, 24, { glyphs }).join('\n');
  const facts = [NAME, '1,234,567', 'won all 30 waves', 'VIII', OPTIONS.seed, 'starter'];
  const notes = ['other rules', 'slowed', 'starts at wave 12', 'practice', 'paused run'];
  for (const text of [...facts, ...notes, ' Back ']) expect(shown).toContain(text);
});

test('game over has the result of a race, and keeps the rest, after a long run', () => {
  const build = cardsOfEachSchool(5).slice(1);
  const view = viewWith({ build });
  view.hud.edicts = Object.values(EDICTS)
    .slice(0, 3)
    .map(({ words }) => words);
  const damage = [Object.fromEntries(['gun', ...build].map((id, index) => [id, 100 - index]))];
  const earned = [0, 1, 2].map((index) => ({ name: `Feat ${index}`, reward: 'New card: Wager' }));
  const nextGoal = { name: 'Goal', text: 'Do it again. '.repeat(5), reward: 'Trim', progress: '' };
  const race = { text: `Race lost by 234,567 · ${NAME}: 1,234,567 (wave 30, other rules)` };
  const summary = { damage, favourChart: [1, 8, 3] };
  const options = { lockedCards: listUnlockableCards() };
  const scene = gameOverAfter(view, summary, { earned, nextGoal }, options, { race });
  const shown = paintRows(scene.project()).join('\n');
  for (const text of [race.text, 'Card pool', 'Damage', 'Feat 2', 'Next goal', 'Fight again'])
    expect(shown).toContain(text);
});
