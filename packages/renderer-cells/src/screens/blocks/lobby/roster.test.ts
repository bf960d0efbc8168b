import { expect, test } from 'vitest';
import { aPanel, paintTestScreen } from '../../testing/screens.ts';

test('with no colour a roster still identifies each player, and keeps names as plain text', () => {
  const place = { gladiator: 'Secutor', tone: 'plain', isLocal: false };
  const seatRows = [
    { ...place, name: '\x1b[2J{dash}', status: 'Host' },
    { ...place, name: 'Twelve chars', status: 'Not ready', isLocal: true },
    null,
  ];
  const { picture } = paintTestScreen(aPanel({ type: 'roster', seatRows }));
  expect(picture.slice(2, -2).map((row) => row.slice(1, -1).trim())).toEqual([
    '1 ■ ?[2J{dash}     Secutor     Host',
    '2 ■ Twelve chars   Secutor     Not ready  (you)',
    '3 · free',
  ]);
});

test('a large window has a card for each seat, which holds the longest texts whole', () => {
  const player = { name: 'Twelve chars', gladiator: 'Dimachaerus', status: 'Not ready' };
  const seatRows = [null, { ...player, tone: 'dim', isLocal: true }, null, null];
  const screen = aPanel({ type: 'roster', seatRows });
  const shown = paintTestScreen(screen, { columns: 124, rows: 38 }).picture.join('\n');
  expect(shown).toMatch(/╭─* 2 Twelve chars ─*╮[^]*│ +Dimachaerus +│[^]*╰ Not ready \(you\) ╯/);
  expect(shown.match(/free/g)).toHaveLength(3);
});
