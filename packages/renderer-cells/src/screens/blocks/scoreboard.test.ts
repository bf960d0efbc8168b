import { expect, test } from 'vitest';
import { aPanel, paintTestScreen } from '../testing/screens.ts';

test('with no colour a scoreboard still identifies each player, and keeps names as plain text', () => {
  const cells = (...texts) => texts.map((text) => ({ text, tone: 'plain' }));
  const rows = [
    { name: '\x1b[2J{dash}', isLocal: false, cells: cells('7', '1,204,000') },
    { name: 'Twelve chars', isLocal: true, cells: cells('312', '90') },
  ];
  const block = { type: 'scoreboard', titles: ['Kills', 'Damage'], rows };
  const { picture } = paintTestScreen(aPanel(block));
  expect(picture.slice(2, -2).map((row) => row.slice(1, -1).trim().split(/ {2,}/))).toEqual([
    ['Kills', 'Damage'],
    ['1 ■ ?[2J{dash}', '7', '1,204,000'],
    ['▸ 2 ■ Twelve chars (you)', '312', '90'],
  ]);
});
