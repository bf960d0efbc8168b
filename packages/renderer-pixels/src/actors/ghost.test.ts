import { expect, test } from 'vitest';
import { colorBrightness } from '../canvas/rgb.ts';
import { createEffectState } from '../effects/effect-state.ts';
import { paintPixelArena } from '../paint-arena.ts';
import { aContext, aPlayer, aView, someLooks } from '../testing/builders.ts';

/** How much the ghost brightens the floor, at most. Its look has no sprite, so it is a white disc. */
function measureGhost(opacity, sight = null) {
  const view = aView({ players: [aPlayer()], sight });
  const figure = { look: 'hero', x: 60, y: 10, facing: 0, pose: 'standing', opacity };
  const [without, withGhost] = [null, figure].map((each) => {
    const context = aContext(someLooks());
    const frame = { view, localPlayer: 0, showing: 'live', ghost: { figure: each } };
    paintPixelArena(context, frame, createEffectState());
    return Array.from(context.picture.pixels, colorBrightness);
  });
  return Math.max(...withGhost.map((brightness, index) => brightness - without[index]));
}

test('a ghost is plain to see, but less than half as bright as a gladiator', () => {
  expect(measureGhost(1)).toBeGreaterThan(60);
  expect(measureGhost(1)).toBeLessThan(128);
});

test('a ghost fades with its opacity, and darkness dims it as it does the floor', () => {
  expect(measureGhost(0.5) / measureGhost(1)).toBeCloseTo(0.5, 1);
  expect(measureGhost(1, 10) / measureGhost(1)).toBeCloseTo(0.25, 1);
});
