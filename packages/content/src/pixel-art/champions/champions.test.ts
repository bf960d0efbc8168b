import { expect, test } from 'vitest';
import { ENEMIES } from '../../index.ts';
import { CHAMPION_MARKS } from './champion-marks.ts';
import { CHAMPION_SPRITES } from './index.ts';

const idsOfRank = (rank) => Object.keys(ENEMIES).filter((id) => ENEMIES[id].rank === rank);
const bosses = idsOfRank('boss').map((id) => CHAMPION_SPRITES[id]);

test('every boss has a colour and a death that no other boss has', () => {
  expect(new Set(bosses.map(({ color }) => color)).size).toBe(bosses.length);
  expect(new Set(bosses.map(({ death }) => death.style)).size).toBe(bosses.length);
});

test.each([...idsOfRank('elite'), ...idsOfRank('boss')])(
  'the %s has magenta marks in every frame, and is never mostly magenta',
  (id) => {
    for (const frame of Object.values(CHAMPION_SPRITES[id].animations).flat()) {
      const keys = [...frame.join('').replaceAll('.', '')];
      const share = keys.filter((key) => key in CHAMPION_MARKS).length / keys.length;
      expect(share).toBeGreaterThan(0);
      expect(share).toBeLessThan(1 / 3);
    }
  },
);
