import { expect, test } from 'vitest';
import { getCampaignWave, LAST_WAVE } from '../../waves/campaign.ts';
import { LOOKS } from '../../looks/index.ts';
import { PLACES } from './index.ts';

/** Returns every picture in a place's art, wherever it is. */
function findPictures(art) {
  if (typeof art !== 'object') return [];
  return typeof art[0] === 'string' ? [art] : Object.values(art).flatMap(findPictures);
}

test('every floor has a place', () => {
  expect(Object.keys(PLACES).sort()).toEqual(Object.keys(LOOKS.floors).sort());
});

test.each(Object.keys(PLACES))('the pictures of %s are rectangles in its palette', (id) => {
  const { palette, crowd, ...art } = PLACES[id];
  for (const [pictures, keys] of [
    [findPictures(art), `${Object.keys(palette).join('')}+-`],
    [findPictures(crowd.poses), 'HSCcX'],
  ]) {
    expect(pictures.length).toBeGreaterThan(0);
    for (const rows of pictures)
      for (const row of rows) expect(row).toMatch(new RegExp(`^[.${keys}]{${rows[0].length}}$`));
  }
});

test('each pillar of the campaign has a sprite of its radius', () => {
  const maps = Array.from({ length: LAST_WAVE }, (_, i) => getCampaignWave(i + 1).map);
  for (const { floor, fixtures } of maps)
    for (const { radius } of fixtures.filter(({ kind }) => kind === 'pillar'))
      expect(PLACES[floor].pillar?.radius).toBe(radius);
});
