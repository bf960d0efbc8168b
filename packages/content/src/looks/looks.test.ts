import { expect, test } from 'vitest';
import * as content from '../index.ts';
import { getCampaignWave } from '../waves/campaign.ts';
import { RESERVED_COLORS } from './reserved-colors.ts';
import { LOOKS } from './index.ts';

const actors = Object.entries(LOOKS.actors);
const spritesOf = ({ small, large }) => [small.unicode, small.ascii, large.unicode, large.ascii];
const glyphSets = [
  ...Object.values(LOOKS.shots).map((shot) => shot.glyphs),
  ...Object.values(LOOKS.icons).map((icon) => icon.glyph),
];

test.each(actors)("the rows of the %s's sprites are of equal width", (_, look) => {
  for (const sprite of spritesOf(look))
    expect(new Set(sprite.map((row) => row.length)).size).toBe(1);
});

test.each(actors)('the %s has one @ if it is a gladiator, and otherwise none', (_, look) => {
  for (const sprite of spritesOf(look)) {
    expect(sprite.join('').split('@').length - 1).toBe(
      look.color === RESERVED_COLORS.player ? 1 : 0,
    );
  }
});

test('the ASCII glyphs are ASCII', () => {
  const sprites = actors.flatMap(([, look]) => [...look.small.ascii, ...look.large.ascii]);
  expect([...sprites, ...glyphSets.map((mark) => mark.ascii)].join('')).toMatch(/^[ -~]+$/);
});

test('no shot or icon is an @', () => {
  expect(JSON.stringify(glyphSets)).not.toContain('@');
});

test.each(['unicode', 'ascii'])(
  'in %s, no small sprite or other shot looks like an enemy shot',
  (set) => {
    const shots = Object.values(LOOKS.shots);
    const glyphs = [
      ...shots.flatMap((shot) => [...shot.glyphs[set]]),
      ...actors.map(([, look]) => look.small[set].join('')),
    ];
    for (const shot of shots.filter(({ color }) => color === RESERVED_COLORS.enemyShot))
      expect(glyphs.filter((glyph) => glyph === shot.glyphs[set])).toHaveLength(1);
  },
);

test('no two actors share a shape, at either size or in either glyph set', () => {
  for (const i of [0, 1, 2, 3]) {
    const shapes = actors.map(([, look]) => spritesOf(look)[i].join('\n'));
    expect(shapes.filter((shape, at) => shapes.indexOf(shape) !== at)).toEqual([]);
  }
});

test('every gladiator and enemy has a look, and only elites and bosses are magenta', () => {
  const ids = [...Object.keys(content.GLADIATORS), ...Object.keys(content.ENEMIES)];
  expect(Object.keys(LOOKS.actors).sort()).toEqual(ids.sort());
  for (const id of Object.keys(content.ENEMIES))
    expect(LOOKS.actors[id].color === RESERVED_COLORS.champion, id).toBe(content.isEliteOrBoss(id));
});

/** Returns every `[table, key]` of `LOOKS` that `data` refers to, at any depth. */
function findLookKeys(data) {
  if (typeof data !== 'object' || data === null) return [];
  const lookTable = 'radius' in data ? 'zones' : 'message' in data ? 'icons' : 'shots';
  const tables = { look: lookTable, shotLook: 'shots', icon: 'icons', floor: 'floors' };
  return Object.entries(data).flatMap(([field, value]) =>
    field in tables && typeof value === 'string' ? [[tables[field], value]] : findLookKeys(value),
  );
}

test('every shot, zone, icon and floor that content names has a look', () => {
  const waves = Array.from({ length: content.LAST_WAVE }, (_, i) => getCampaignWave(i + 1));
  const namedByRules = [
    ['shots', 'blade'],
    ['zones', 'blink'],
    ['icons', 'edict'],
    ['icons', 'laurel'],
  ];
  const used = [...findLookKeys([{ ...content }, waves]), ...namedByRules];
  expect(used).toContainEqual(['zones', 'eruption']);
  expect(used.filter(([table, key]) => !(key in LOOKS[table]))).toEqual([]);
});
