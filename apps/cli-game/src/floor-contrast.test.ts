import { DEFAULT_RUN, LOOKS, MODES } from '@void-gladiator/content';
import { PIXEL_ART } from '@void-gladiator/content/pixel-art';
import { createCellRenderer } from '@void-gladiator/renderer-cells';
import { aDisplay, aFrame, aView } from '@void-gladiator/renderer-cells/testing';
import { expect, test } from 'vitest';

const [COLUMNS, ROWS] = [160, 48];
/** The cells of that window that show only floor. */
const FLOOR = { left: 2, top: 6, right: 158, bottom: 44 };

const getChannels = (color) => [color >> 16, (color >> 8) & 0xff, color & 0xff];
const getBrightness = (color) => Math.max(...getChannels(color));
const getChroma = (color) => getBrightness(color) - Math.min(...getChannels(color));

/** Returns the colours of an act's empty floor. Pillars stand above it, and are left out. */
function paintFloor(wave) {
  const { floor, fixtures } = MODES[DEFAULT_RUN.mode].getWaveSpec(wave).map;
  const vents = fixtures.filter(({ kind }) => kind === 'vent');
  const renderer = createCellRenderer(LOOKS, PIXEL_ART);
  renderer.advance(aFrame(aView({ floor, fixtures: vents, players: [] })));
  const { fg, bg } = renderer.paint(aDisplay({ columns: COLUMNS, rows: ROWS, graphics: 'pixels' }));
  const colors = new Set();
  for (let row = FLOOR.top; row < FLOOR.bottom; row++)
    for (let column = FLOOR.left; column < FLOOR.right; column++)
      colors.add(fg[row * COLUMNS + column]).add(bg[row * COLUMNS + column]);
  return [...colors];
}

test.each([1, 11, 21])(
  'the floor of wave %i is darker and duller than actors and shots',
  (wave) => {
    const floor = paintFloor(wave);
    const things = [PIXEL_ART.actors, LOOKS.shots, LOOKS.zones].flatMap(Object.values);
    const dimmest = Math.min(...things.map(({ color }) => getBrightness(color)));
    expect(floor.length).toBeGreaterThan(10);
    expect(Math.max(...floor.map(getBrightness))).toBeLessThan(dimmest * 0.8);
    expect(Math.max(...floor.map(getChroma))).toBeLessThan(64);
  },
);
