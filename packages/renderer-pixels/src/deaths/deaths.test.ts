import { describe, expect, test } from 'vitest';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { blueChannel, redChannel } from '../canvas/rgb.ts';
import { createEffectState } from '../effects/effect-state.ts';
import { paintEffects } from '../effects/paint-effects.ts';
import { updateEffects } from '../effects/update-effects.ts';
import { resetPixelPaintContext } from '../paint-context.ts';
import { aContext, aPlayer, aView, someLooks } from '../testing/builders.ts';
import { getCorpse } from './corpse.ts';
import { LIGHT } from './death-frame.ts';
import { DEATH_ANIMATIONS } from './death-styles.ts';
import { DEATH_TICKS, REMAINS_TICKS } from './update-deaths.ts';

const STYLES = Object.keys(DEATH_ANIMATIONS);
const [SKIN, CROWN, SHIELD] = [0x408060, 0x8090a0, 0x2040a0];
const LOOKS = someLooks();
const ROWS = Array.from({ length: 17 }, () => `${'s'.repeat(15)}hh`);
const KILL = { type: 'kill', look: 'tyrant', rank: 'boss', score: 100, x: 39, y: 22 };

const aSprite = (style) => ({
  palette: { s: SKIN, c: CROWN, h: SHIELD },
  animations: { idle: [ROWS], move: [ROWS], windup: [ROWS], strike: [ROWS] },
  turns: true,
  color: SKIN,
  death: { style, relic: ['c.c.c', 'ccccc'] },
});

const viewAt = (tick, { events = [], wave = 10, playerX = 70 } = {}) =>
  aView({ tick, events, hud: { wave }, players: [aPlayer({ x: playerX, y: 20 })] });

/** Paints the effects alone, on black, `age` ticks after a kill. */
function paintAfterKill(style, age, { kill = {}, settings = {}, playerX = 70, under = 0 } = {}) {
  let effects = updateEffects(
    createEffectState(),
    viewAt(0, { events: [{ ...KILL, ...kill }], playerX }),
    LOOKS,
  );
  for (let tick = 1; tick <= age; tick++) effects = updateEffects(effects, viewAt(tick), LOOKS);
  const context = aContext(LOOKS, { actors: { tyrant: aSprite(style) } }, settings);
  resetPixelPaintContext(context, { view: viewAt(age), showing: 'live' }, effects);
  context.layers.fill(under);
  paintEffects(context, effects);
  return context.picture.pixels;
}

const countOf = (pixels, color) => pixels.filter((each) => each === color).length;
const countPainted = (pixels) => pixels.length - countOf(pixels, 0);
const AGES = [4, 16, 28, 34, 44, 60, DEATH_TICKS.boss];

describe.each(STYLES)('the %s death', (style) => {
  test('starts as the sprite, leaves remains that lie still, and then is gone', () => {
    expect(countOf(paintAfterKill(style, 0), SKIN)).toBeGreaterThan(200);
    const remains = paintAfterKill(style, DEATH_TICKS.boss);
    expect(countPainted(remains)).toBeGreaterThan(50);
    expect(countOf(remains, LIGHT.core)).toBe(0);
    const stillUntil = DEATH_TICKS.boss + REMAINS_TICKS.still;
    expect(paintAfterKill(style, stillUntil).join()).toBe(remains.join());
    expect(countPainted(paintAfterKill(style, stillUntil + REMAINS_TICKS.fading))).toBe(0);
  });

  test('never covers a threat', () => {
    const under = PIXEL_LAYER.hazard;
    for (const age of AGES) expect(countPainted(paintAfterKill(style, age, { under }))).toBe(0);
  });

  test('adds no amber or red, and never lights more than a tenth of the picture', () => {
    for (const age of AGES) {
      const pixels = paintAfterKill(style, age);
      expect(pixels.filter((color) => redChannel(color) > blueChannel(color) + 40)).toHaveLength(0);
      expect(pixels.filter((color) => redChannel(color) > 160).length).toBeLessThan(
        pixels.length / 10,
      );
    }
  });

  test('has no flashes with reduced motion', () => {
    const corpse = getCorpse(aSprite(style));
    const flashesAt = (age) =>
      DEATH_ANIMATIONS[style](corpse, age / DEATH_TICKS.boss).flashes.length;
    const [age] = AGES.toSorted((a, b) => flashesAt(b) - flashesAt(a));
    const reduced = paintAfterKill(style, age, { settings: { motion: 'reduced' } });
    expect(countPainted(reduced)).toBeLessThan(countPainted(paintAfterKill(style, age)) - 40);
  });
});

test('no two styles leave the same remains', () => {
  const remains = STYLES.map((style) => paintAfterKill(style, DEATH_TICKS.boss).join());
  expect(new Set(remains).size).toBe(STYLES.length);
});

test.each(['burn', 'crumble'])('a relic falls, and is whole after the %s death', (style) => {
  const remains = paintAfterKill(style, DEATH_TICKS.boss);
  expect(countOf(remains, CROWN)).toBe(8);
  expect(remains.indexOf(CROWN)).toBeGreaterThan(
    paintAfterKill(style, 0).lastIndexOf(SKIN) - 160 * 8,
  );
});

test("an elite's death is a boss's in less time", () => {
  const elite = paintAfterKill('topple', DEATH_TICKS.elite, { kill: { rank: 'elite' } });
  expect(elite.join()).toBe(paintAfterKill('topple', DEATH_TICKS.boss).join());
  expect(DEATH_TICKS.elite).toBeLessThan(DEATH_TICKS.boss);
});

test('a champion dies facing the gladiator', () => {
  const shieldColumn = (playerX) => paintAfterKill('topple', 0, { playerX }).indexOf(SHIELD) % 160;
  expect(shieldColumn(70)).toBeGreaterThan(80);
  expect(shieldColumn(5)).toBeLessThan(80);
});

test('a champion without a sprite dies as a disc', () => {
  expect(countPainted(paintAfterKill('burn', 0, { kill: { look: 'unknown' } }))).toBeGreaterThan(
    150,
  );
});

test('a death at the edge does not wrap round to the other side', () => {
  const pixels = paintAfterKill('implode', 50, { kill: { x: 0, y: 0 } });
  expect(countPainted(pixels)).toBeGreaterThan(0);
  expect(countPainted(pixels.filter((_, index) => index % 160 > 100))).toBe(0);
});

test('a new wave starts without remains', () => {
  const effects = updateEffects(createEffectState(), viewAt(0, { events: [KILL] }), LOOKS);
  expect(updateEffects(effects, viewAt(1), LOOKS).deaths).toHaveLength(1);
  expect(updateEffects(effects, viewAt(2, { wave: 11 }), LOOKS).deaths).toEqual([]);
});

test("labels start beside a boss's death, and not over it", () => {
  const bonus = { type: 'bonus', label: 'Cleared', score: 50, x: 40, y: 20 };
  const { labels } = updateEffects(
    createEffectState(),
    viewAt(0, { events: [KILL, bonus] }),
    LOOKS,
  );
  expect(labels).toHaveLength(2);
  for (const { at } of labels) expect(Math.abs(at.x - KILL.x)).toBeGreaterThan(15);
});
