import { expect, test } from 'vitest';
import { ALLIES, COINS, ENEMIES, GLADIATORS, PICKUPS, PLAYER_BODY } from '../index.ts';
import { LOOKS } from '../looks/index.ts';
import { RESERVED_COLORS } from '../looks/reserved-colors.ts';
import { CHAMPION_SPRITES } from './champions/index.ts';
import { PIXEL_ART } from './index.ts';
import { PLAYER_SHOT_SPRITES } from './player-shots.ts';
import { splitAnimations } from './sprite-sheet.ts';

/** As in `protocol`, from which `content` may import only types. */
const SPRITE_PIXELS_PER_UNIT = 2;

const { actors, shots, pickups } = PIXEL_ART;
const actorIds = Object.keys(actors);
const enemyIds = actorIds.filter((id) => id in ENEMIES);
const commonEnemyIds = enemyIds.filter((id) => !(id in CHAMPION_SPRITES));
const gladiatorIds = Object.keys(GLADIATORS);

const getFrames = (id) => Object.values(actors[id].animations).flat();
const getSize = (frame) => [frame[0].length, frame.length];
const getSilhouette = (frame) => frame.join('\n').replace(/[^.\n]/g, '#');
const getColors = (palette, frames) =>
  [...new Set(frames.flat().join('').replaceAll('.', ''))].map((key) => palette[key]);
const getChannels = (color) => [color >> 16, (color >> 8) & 0xff, color & 0xff];

/** Whether two colours could be taken for each other at a glance. */
function isNear(a, b) {
  const others = getChannels(b);
  const gaps = getChannels(a).map((channel, i) => channel - others[i]);
  return Math.sqrt(gaps.reduce((sum, gap) => sum + gap * gap, 0)) < 60;
}

function isCool(color) {
  const [red, green, blue] = getChannels(color);
  return red <= green && red <= blue;
}

test('a sheet is cut into frames at spaces, and into animations at bars', () => {
  const sheet = `
    a b | c d | e | f
    A B | C D | E | F
  `;
  expect(splitAnimations(sheet)).toEqual({
    idle: [[...'aA'], [...'bB']],
    move: [[...'cC'], [...'dD']],
    windup: [[...'eE']],
    strike: [[...'fF']],
  });
});

test('every actor and every pickup has a sprite', () => {
  expect([...actorIds].sort()).toEqual(Object.keys(LOOKS.actors).sort());
  expect(Object.keys(pickups).sort()).toEqual([...PICKUPS, COINS].map(({ look }) => look).sort());
});

test.each([
  ...actorIds.map((id) => [id, { palette: actors[id].palette, frames: getFrames(id) }]),
  ...Object.entries(shots),
  ...Object.entries(pickups),
])('the frames of the %s have one size, and use only its palette', (_, { palette, frames }) => {
  expect(new Set(frames.map((frame) => frame.length)).size).toBe(1);
  expect(new Set(frames.flat().map((row) => row.length)).size).toBe(1);
  expect(getColors(palette, frames)).not.toContain(undefined);
});

test.each(actorIds)('the %s is seen to move, to wind up and to strike', (id) => {
  const { idle, move, windup, strike } = actors[id].animations;
  expect(new Set(move.map(String)).size).toBeGreaterThan(1);
  for (const pose of [windup, strike]) expect(idle).not.toContainEqual(pose.at(-1));
  expect(strike).not.toEqual(windup);
});

test('no two actors have the same silhouette', () => {
  const silhouettes = actorIds.map((id) => getSilhouette(actors[id].animations.idle[0]));
  expect(actorIds.filter((_, i) => silhouettes.indexOf(silhouettes[i]) !== i)).toEqual([]);
});

test.each(enemyIds)('the sprite of the %s matches its radius', (id) => {
  const diameter = 2 * ENEMIES[id].radius * SPRITE_PIXELS_PER_UNIT;
  // Weapons and horns may reach past the hit circle.
  const overhang = id in CHAMPION_SPRITES ? (diameter * 2) / 3 : 3;
  for (const pixels of getSize(getFrames(id)[0])) {
    expect(pixels).toBeGreaterThanOrEqual(diameter * 0.8);
    expect(pixels).toBeLessThanOrEqual(diameter + overhang);
  }
});

test.each(gladiatorIds)('the %s has middle or dark armour under the @ and its hit circle', (id) => {
  const [, middle, dark] = actors[id].armour;
  const reach = Math.ceil(PLAYER_BODY.radius * SPRITE_PIXELS_PER_UNIT - 0.5);
  for (const frame of getFrames(id)) {
    const [x, y] = getSize(frame).map((pixels) => (pixels - 1) / 2);
    expect([x, y].every((half) => Number.isInteger(half) && half > reach)).toBe(true);
    const centre = frame
      .slice(y - reach, y + reach + 1)
      .map((row) => row.slice(x - reach, x + reach + 1));
    expect(centre.join('')).toMatch(new RegExp(`^[${middle}${dark}]{9,}$`));
  }
});

test.each([...gladiatorIds, ...Object.keys(ALLIES)])('the %s is all cool or white', (id) => {
  expect(getColors(actors[id].palette, getFrames(id)).filter((c) => !isCool(c))).toEqual([]);
});

test.each(actorIds)("the %s wears the player's cyan only if it is a gladiator", (id) => {
  const colors = getColors(actors[id].palette, getFrames(id));
  expect(colors.some((color) => isNear(color, RESERVED_COLORS.player))).toBe(id in GLADIATORS);
});

test('no actor or pickup has the amber of an enemy shot', () => {
  const amber = [...Object.entries(actors), ...Object.entries(pickups)].filter(([, { palette }]) =>
    Object.values(palette).some((color) => isNear(color, RESERVED_COLORS.enemyShot)),
  );
  expect(amber.map(([id]) => id)).toEqual([]);
});

test.each(commonEnemyIds)('the %s is never magenta, and shows red only to attack', (id) => {
  const { palette, animations } = actors[id];
  const shows = (frames, reserved) =>
    getColors(palette, frames).some((color) => isNear(color, reserved));
  expect(shows(getFrames(id), RESERVED_COLORS.champion)).toBe(false);
  expect(shows([...animations.idle, ...animations.move], RESERVED_COLORS.hazard)).toBe(false);
  expect(shows(animations.windup, RESERVED_COLORS.hazard)).toBe(true);
});

test.each(Object.entries(PLAYER_SHOT_SPRITES))(
  "the %s is a player's shot, and is never warm",
  (id, { palette, frames }) => {
    expect(LOOKS.shots[id.replace(/-diagonal$/, '')].style).toBeDefined();
    const warm = getColors(palette, frames)
      .map(getChannels)
      .filter(([red, green]) => red > green);
    expect(warm).toEqual([]);
  },
);
