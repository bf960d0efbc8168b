import { driveScene } from '@void-gladiator/ui/testing';
import { expect, test } from 'vitest';
import { createCodexScene } from './codex-scene.ts';

const FEAT = {
  id: 'dare',
  name: 'Dare',
  text: 'Parry 20 shots.',
  earned: false,
  progress: { best: 12, target: 20 },
  reward: { type: 'card', id: 'shatter' },
};
const PROGRESS = {
  met: ['hound'],
  feats: [FEAT],
  locked: [
    { type: 'card', id: 'shatter', feat: 'dare' },
    { type: 'gladiator', id: 'bestiarius', feat: 'dare' },
  ],
  ranks: { secutor: 1, thraex: 0 },
  lifetime: { runs: 7, wins: 1, wavesCleared: 80, kills: 4321, parries: 9, score: 100, ticks: 900 },
};

function openPage(label) {
  const codex = driveScene(createCodexScene(PROGRESS));
  codex.click(`tab:${label}`);
  const gallery = () => codex.frame().screen.blocks.at(-1);
  const describe = (id) =>
    gallery()
      .items.find((item) => item.id === id)
      .description.flat()
      .map(({ text }) => text)
      .join('');
  return { ...codex, describe, selected: () => gallery().items[gallery().selected] };
}

test.each([
  ['Cards', 'shatter', 'lightning'],
  ['Gladiators', 'bestiarius', 'secutor'],
])('%s: what is locked says how to earn it', (page, locked, open) => {
  expect(openPage(page).describe(locked)).toContain(
    'Dare' + 'Parry 20 shots. (best so far: 12 of 20)',
  );
  expect(openPage(page).describe(open)).not.toContain('Locked');
});

test('a rank says who has it open, or how to open it', () => {
  expect(openPage('Ranks').describe('rank:I')).toContain('Open for Secutor.');
  expect(openPage('Ranks').describe('rank:II')).toContain('Locked.Win at rank I,');
});

test('a fusion names its parents, and a parent its fusion', () => {
  expect(openPage('Fusions').describe('wildfire')).toMatch(/Pitch.*Pyre/);
  expect(openPage('Cards').describe('pitch')).toMatch(/Pyre.*Wildfire/);
});

test('an enemy is hidden until it has been met', () => {
  expect(openPage('Enemies').describe('hound')).toContain('Hound');
  expect(openPage('Enemies').describe('archer')).not.toContain('Archer');
});

test('confirm jumps to the cards of the next school', () => {
  const cards = openPage('Cards');
  cards.press('confirm');
  expect(cards.selected().label.icon).toBe('flame');
});

test('the totals are those of the career', () => {
  expect(openPage('Totals').shown()).toContain('4,321');
});
