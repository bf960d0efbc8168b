import {
  aBoard,
  aDisplay,
  aFrame,
  aHud,
  anEnemy,
  aShot,
  aThingTile,
  aView,
  aZone,
  TEST_LOOKS,
  ZONE_STYLES,
} from '@void-gladiator/renderer-cells/testing';
import { expect, test } from 'vitest';
import { createAnsiRenderer } from './ansi-renderer.ts';

const busyView = (tick) =>
  aView({
    tick,
    hud: aHud({
      favour: 8,
      message: 'Déjà vu → 剣 ×2',
      champion: { name: 'Ω', health: 0.5, phaseMarks: [0.3] },
    }),
    enemies: [anEnemy({ burning: true, pose: 'stunned' })],
    shots: [aShot()],
    zones: ZONE_STYLES.flatMap((look, i) =>
      ['warning', 'active'].map((stage) => aZone({ look, stage, x: i * 15, length: 9 })),
    ),
    markers: [{ id: 6, look: 'hound', x: 78, y: 0, progress: 0.5 }],
    events: [{ type: 'kill', look: 'hound', rank: 'boss', score: 9000, x: 40, y: 10 }],
  });

function showing(frame) {
  const renderer = createAnsiRenderer(TEST_LOOKS);
  renderer.advance(frame);
  return renderer;
}

test('a paused fight emits nothing, until a redraw is asked for', () => {
  const frame = aFrame(busyView(1));
  const renderer = showing(frame);
  renderer.render(aDisplay());
  renderer.advance(frame);
  expect(renderer.render(aDisplay())).toHaveLength(0);
  renderer.invalidate();
  expect(renderer.render(aDisplay()).length).toBeGreaterThan(1000);
});

test.each(['truecolor', '256', '16', 'none'])('ASCII mode emits ASCII alone in %s', (colors) => {
  const renderer = createAnsiRenderer(TEST_LOOKS);
  for (let tick = 0; tick < 45; tick++) {
    renderer.advance(aFrame(busyView(tick)));
    expect(
      renderer.render(aDisplay({ colors, glyphs: 'ascii' })).filter((byte) => byte > 0x7e),
    ).toHaveLength(0);
  }
});

test('a window of any size can be drawn to', () => {
  const renderer = showing(aFrame(busyView(1)));
  for (const columns of [0, 1, 79, 80, 81, 97, 119, 400]) {
    for (const rows of [0, 1, 23, 24, 25, 34, 120]) {
      const bytes = renderer.render(aDisplay({ columns, rows }));
      expect(String.fromCharCode(...bytes.filter((byte) => byte === 0x40))).toBe(
        columns >= 80 && rows >= 24 ? '@' : '',
      );
    }
  }
});

test('the pointer finds the same point of the arena at any scale, and never leaves it', () => {
  const renderer = showing(aFrame(aView()));
  renderer.render(aDisplay());
  expect(renderer.arenaPointAt(21, 12)).toEqual({ x: 20.5, y: 21 });
  expect(renderer.arenaPointAt(0, 23)).toEqual({ x: 0, y: 40 });
  renderer.render(aDisplay({ columns: 158, rows: 44 }));
  expect(renderer.arenaPointAt(41, 22)).toEqual({ x: 20.25, y: 20.5 });
});

test('the pointer finds a menu item, and nothing in the corner', () => {
  const blocks = [{ type: 'menu', items: [{ id: 'resume', label: 'Resume' }], selected: 0 }];
  const renderer = showing({
    arena: null,
    screen: { layout: 'panel', title: 'Paused', blocks, hints: [] },
  });
  renderer.render(aDisplay());
  expect(Array.from({ length: 24 }, (_, row) => renderer.regionAt(40, row))).toContain('resume');
  expect(renderer.regionAt(0, 0)).toBeNull();
});

test('light effects keep a busy second within 12 kB, and draw at least every fourth tick', () => {
  const second = (effects) => {
    const renderer = showing(aFrame(aView({ tick: 0 })));
    renderer.render(aDisplay({ effects }));
    return Array.from({ length: 30 }, (_, i) => {
      const shots = Array.from({ length: 70 }, (_, n) =>
        aShot({ x: (n * 7 + i) % 78, y: (n * 3) % 40 }),
      );
      renderer.advance(aFrame(aView({ tick: i + 1, shots })));
      return renderer.render(aDisplay({ effects })).length;
    });
  };
  const total = (sizes) => sizes.reduce((sum, size) => sum + size);
  const light = second('light');
  expect(total(second('full'))).toBeGreaterThan(12_000);
  expect(total(light)).toBeLessThanOrEqual(12_000);
  expect(light.map((size) => (size > 0 ? 'x' : '-')).join('')).not.toContain('----');
});

test('a change of palette redraws at once', () => {
  const renderer = showing(aFrame(aView({ shots: [aShot()] })));
  const text = (palette) => String.fromCharCode(...renderer.render(aDisplay({ palette })));
  expect(text('standard')).toContain('255;170;43');
  expect(text('colorblind')).toContain('255;255;43');
});

test('a board that does not change emits nothing', () => {
  const renderer = createAnsiRenderer(TEST_LOOKS);
  const bytes = () => {
    renderer.advance({ arena: null, screen: null, board: aBoard([[aThingTile('hero')]]) });
    return renderer.render(aDisplay()).length;
  };
  expect(bytes()).toBeGreaterThan(0);
  expect(bytes()).toBe(0);
});
