import { expect, test } from 'vitest';
import * as content from '../index.ts';
import { getCampaignWave } from '../waves/campaign.ts';
import { RESERVED_COLORS } from './reserved-colors.ts';
import { SCHOOL_COLORS } from './school-colors.ts';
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

test.each(actors)('the %s has one @ if it is a gladiator, and otherwise none', (id, look) => {
  for (const sprite of spritesOf(look)) {
    expect(sprite.join('').split('@').length - 1).toBe(id in content.GLADIATORS ? 1 : 0);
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

test('every gladiator, ally and enemy has a look, and only elites and bosses have magenta marks', () => {
  const ids = [content.GLADIATORS, content.ALLIES, content.ENEMIES].flatMap(Object.keys);
  expect(Object.keys(LOOKS.actors).sort()).toEqual(ids.sort());
  for (const id of Object.keys(content.ENEMIES))
    expect(LOOKS.actors[id].markColor === RESERVED_COLORS.champion, id).toBe(
      content.isEliteOrBoss(id),
    );
});

const championIds = Object.keys(content.ENEMIES).filter(content.isEliteOrBoss);

test.each(championIds)('the %s has a colour of its own, and a mark in every sprite', (id) => {
  const look = LOOKS.actors[id];
  const others = actors.filter(([other]) => other !== id).map(([, { color }]) => color);
  expect([...others, ...Object.values(RESERVED_COLORS)]).not.toContain(look.color);
  for (const sprite of spritesOf(look))
    expect([...sprite.join('')].some((glyph) => look.core.includes(glyph))).toBe(true);
});

test("no enemy's large Unicode sprite has a letter on it", () => {
  // The Emperor's sceptre is a trident, which is the Greek letter psi.
  const letters = Object.keys(content.ENEMIES).flatMap(
    (id) => LOOKS.actors[id].large.unicode.join('').match(/[\p{L}§]/gu) ?? [],
  );
  expect(letters).toEqual(['Ψ']);
});

test.each(Object.keys(content.GLADIATORS))("the %s's @ is at the centre of each sprite", (id) => {
  for (const sprite of spritesOf(LOOKS.actors[id]))
    expect(sprite[(sprite.length - 1) / 2][(sprite[0].length - 1) / 2]).toBe('@');
});

test('each floor has its own texture, which is darker than any actor and has no glyph of a shot', () => {
  const brightness = (color) => Math.max(color >> 16, (color >> 8) & 0xff, color & 0xff);
  const darkestActor = Math.min(...actors.map(([, { color }]) => brightness(color)));
  const floors = Object.values(LOOKS.floors);
  const hostile = Object.values(LOOKS.shots).filter(
    ({ color }) => color === RESERVED_COLORS.enemyShot,
  );
  for (const { grain, pattern } of floors) {
    expect(brightness(grain)).toBeLessThan(darkestActor * 0.6);
    for (const set of ['unicode', 'ascii'])
      for (const { glyphs } of hostile) expect(pattern[set].join('')).not.toContain(glyphs[set]);
    expect(pattern.ascii.join('')).toMatch(/^[ -?A-~]+$/);
  }
  expect(new Set(floors.map(({ pattern }) => pattern.unicode.join())).size).toBe(floors.length);
});

/** Returns every `[table, key]` of `LOOKS` that `data` refers to, at any depth. */
function findLookKeys(data) {
  if (typeof data !== 'object' || data === null) return [];
  const lookTable = 'radius' in data ? 'zones' : 'message' in data ? 'icons' : 'shots';
  const tables = {
    look: lookTable,
    shotLook: 'shots',
    fallbackShotLook: 'shots',
    icon: 'icons',
    floor: 'floors',
  };
  return Object.entries(data).flatMap(([field, value]) =>
    field in tables && typeof value === 'string' ? [[tables[field], value]] : findLookKeys(value),
  );
}

test('every shot, zone, icon and floor that content names has a look', () => {
  const waves = Array.from({ length: content.LAST_WAVE }, (_, i) => getCampaignWave(i + 1));
  const { BLADES, GATHERED_SHOTS, COINS, ...rest } = content;
  const namedByRules = [
    ['shots', BLADES.look],
    ['shots', BLADES.wheelLook],
    ['shots', GATHERED_SHOTS.look],
    ['icons', COINS.look],
    ['zones', 'blink'],
    ['icons', 'edict'],
    ['icons', 'laurel'],
  ];
  const used = [...findLookKeys([rest, waves]), ...namedByRules];
  expect(used).toContainEqual(['zones', 'eruption']);
  expect(used.filter(([table, key]) => !(key in LOOKS[table]))).toEqual([]);
});

const schoolIds = Object.keys(content.SCHOOLS);

test('each school has a mark, a colour, an aura and a gun of its own', () => {
  const traits = schoolIds.map((id) => {
    const { glyph, color } = LOOKS.icons[id];
    const { shotLook, fallbackShotLook } = content.SCHOOLS[id].mastery;
    const gun = LOOKS.shots[shotLook ?? fallbackShotLook];
    expect([color, gun.color], id).toEqual([SCHOOL_COLORS[id], SCHOOL_COLORS[id]]);
    return [glyph.unicode, glyph.ascii, color, LOOKS.masteries[id].aura, gun.style];
  });
  for (const trait of traits[0].keys())
    expect(new Set(traits.map((each) => each[trait])).size).toBe(schoolIds.length);
});

const friendlyLooks = findLookKeys([
  content.UPGRADES,
  content.SCHOOLS,
  content.ALLIES,
  Object.values(content.GLADIATORS).map(({ shotLook, special }) => ({ shotLook, special })),
]).filter(([table]) => table !== 'icons');

/** In amber, red and magenta, no channel is much stronger than red. */
function isThreatColor(color) {
  const [red, green, blue] = [color >> 16, (color >> 8) & 0xff, color & 0xff];
  return red > Math.max(green, blue) * 0.8 && red - Math.min(green, blue) > 16;
}

test('nothing friendly is near the amber, red or magenta of a threat', () => {
  const { enemyShot, hazard, champion } = RESERVED_COLORS;
  expect([enemyShot, hazard, champion].every(isThreatColor)).toBe(true);
  const looks = [
    ...friendlyLooks,
    ...Object.keys(content.ALLIES).map((id) => ['actors', id]),
    ...[...schoolIds, content.COINS.look].map((id) => ['icons', id]),
  ];
  expect(looks.filter(([table, key]) => isThreatColor(LOOKS[table][key].color))).toEqual([]);
});

test("every player's shot has a style, which keeps it under threats", () => {
  const shots = friendlyLooks.filter(([table]) => table === 'shots');
  expect(shots).toContainEqual(['shots', 'slash']);
  expect(shots.filter(([, key]) => LOOKS.shots[key].style === undefined)).toEqual([]);
});

test("no ally has an enemy's colour, or the gladiator's", () => {
  const taken = [...Object.keys(content.ENEMIES), ...Object.keys(content.GLADIATORS)].map(
    (id) => LOOKS.actors[id].color,
  );
  for (const id of Object.keys(content.ALLIES))
    expect(taken, id).not.toContain(LOOKS.actors[id].color);
});

test.each(['unicode', 'ascii'])("in %s, a coin has no enemy shot's glyph", (set) => {
  const hostile = Object.values(LOOKS.shots).filter(
    ({ color }) => color === RESERVED_COLORS.enemyShot,
  );
  expect(hostile.map(({ glyphs }) => glyphs[set]).join('')).not.toContain(
    LOOKS.icons[content.COINS.look].glyph[set],
  );
});

test.each([
  ['unicode', '★☆◆◇'],
  ['ascii', '*'],
])("in %s, no card's icon is another's, or the mark of a school or a fusion", (set, marks) => {
  const keys = [...content.listCardIcons().map(({ look }) => look), ...schoolIds];
  const glyphs = [...keys.map((key) => LOOKS.icons[key].glyph[set]), ...marks];
  expect(glyphs.filter((glyph, at) => glyphs.indexOf(glyph) !== at)).toEqual([]);
});
