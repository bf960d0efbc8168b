import { seekRegion } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';
import { fitArenaViewport } from '../arena/viewport.ts';
import { createCellCanvas } from '../canvas/canvas.ts';
import { createCellRenderer } from '../cell-renderer.ts';
import { readTrimmedRows } from '../testing/read-canvas.ts';
import { aFrame, aView, TEST_KEY_LABELS, TEST_LOOKS } from '../testing/views.ts';
import { paintReplayTimeline } from './replay-timeline.ts';

const LOOK = { colors: 'truecolor', glyphs: 'unicode' };
const DISPLAY = {
  ...LOOK,
  columns: 80,
  rows: 24,
  keys: TEST_KEY_LABELS,
  motion: 'full',
  effects: 'full',
};

test('the timeline lies below the floor, and a click on a mark leads to its frame', () => {
  const canvas = createCellCanvas(80, 24, LOOK);
  const hints = [{ key: '{dash}', label: 'Leave' }];
  const timeline = {
    status: 'Paused',
    index: 899,
    length: 1800,
    waves: [0, 1201],
    hits: [301],
    hints,
  };
  const regions = paintReplayTimeline(
    canvas,
    fitArenaViewport(80, 24).floor,
    timeline,
    TEST_KEY_LABELS,
  );
  expect(readTrimmedRows(canvas).map((line) => line.trim())).toEqual([
    ...Array(22).fill(''),
    'Paused  ┼━━━━━━━━━×━━━━━━━━━━━━━━━━━●─────────┼─────────────────── 0:30/1:00',
    'K Leave',
  ]);
  const column = readTrimmedRows(canvas)[22].indexOf('×');
  expect(regions.find((each) => each.column === column).id).toBe(seekRegion(301));
});

function pictureAfter(...frames) {
  const renderer = createCellRenderer(TEST_LOOKS);
  frames.forEach((frame) => renderer.advance(frame));
  return renderer.paint(DISPLAY);
}

const played = (view, changes = {}) => ({
  ...aFrame(aView(view)),
  playback: { looks: TEST_LOOKS, seekCount: 0, timeline: null, ...changes },
});

test('particles do not outlive a seek, however short', () => {
  const blow = played({ tick: 1, events: [{ type: 'impact', x: 20, y: 20, radius: 6 }] });
  const clean = pictureAfter(played({ tick: 3 }));
  expect(pictureAfter(blow, played({ tick: 3 }))).not.toEqual(clean);
  expect(pictureAfter(blow, played({ tick: 3 }, { seekCount: 1 }))).toEqual(clean);
});

test('a replay is painted with its own looks, and the game with its own again after it', () => {
  const floors = { [aView().floor]: { ground: 0x400000, grain: 0x500000, wall: 0xff0000 } };
  const old = played({}, { looks: { ...TEST_LOOKS, floors } });
  const live = aFrame(aView());
  expect(pictureAfter(old)).not.toEqual(pictureAfter(live));
  expect(pictureAfter(old, live)).toEqual(pictureAfter(live));
});

test('hints that would cut into the gauges leave only the hearts', () => {
  function bottomLine(count, size) {
    const hints = Array(count).fill({ key: 'X', label: 'Export' });
    const timeline = { status: '', index: 0, length: 9, waves: [], hits: [], hints };
    const renderer = createCellRenderer(TEST_LOOKS);
    renderer.advance(played({}, { timeline }));
    const display = { ...DISPLAY, ...size };
    return readTrimmedRows({ ...display, cells: renderer.paint(display) }).join('\n');
  }
  expect(bottomLine(6)).toMatch(/♥♡* +X Export/);
  expect(bottomLine(3)).toMatch(/♥.*DASH.*X Export/);
  expect(bottomLine(6, { columns: 160, rows: 48 })).toMatch(/♥.*DASH.*X Export/);
});
