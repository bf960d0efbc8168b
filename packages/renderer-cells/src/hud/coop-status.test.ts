import {
  createEffectState,
  isScreenEffectActive,
  updateEffects,
} from '@void-gladiator/renderer-pixels';
import { expect, test } from 'vitest';
import { paintArena } from '../arena/paint-arena.ts';
import { createArenaPaintContext } from '../arena/paint-context.ts';
import { createCellCanvas } from '../canvas/canvas.ts';
import { readTrimmedRows } from '../testing/read-canvas.ts';
import { aHud, aPlayer, aView, TEST_KEY_LABELS, TEST_LOOKS } from '../testing/views.ts';

const PARTY = [
  aPlayer({ x: 10, name: 'Marcus' }),
  aPlayer({ x: 20, name: 'Livia', health: 2 }),
  aPlayer({ x: 30, name: 'Spartacus', health: 0, stance: 'fallen', revival: 0.4 }),
  aPlayer({ x: 40, name: 'Bo', absent: true }),
];

function paint(localPlayer, { isWatching = false, timelineHintColumns, ...changes } = {}) {
  const canvas = createCellCanvas(80, 24, { colors: 'none', glyphs: 'unicode' });
  const context = createArenaPaintContext(canvas, TEST_LOOKS, { motion: 'full', effects: 'full' });
  context.timelineHintColumns = timelineHintColumns;
  const view = aView({ players: PARTY, ...changes });
  paintArena(
    context,
    { view, localPlayer, isWatching, showing: 'live' },
    createEffectState(),
    TEST_KEY_LABELS,
  );
  return canvas;
}
const screen = (localPlayer, changes?) => readTrimmedRows(paint(localPlayer, changes));

test("without colour, the HUD shows each player's name and status", () => {
  const lines = screen(1);
  expect(lines[0]).toMatch(/^ WAVE 3 {2}1 Marcus ♥4 {2}3 Sparta… DOWN {2}4 Bo AWAY +FAVOUR/);
  expect(lines[12]).toMatch(/\(1\).+\(@\).+_3_.+:4:/);
  expect(lines[13]).toContain('▰▰▱▱▱');
  expect(lines[23]).toMatch(/^ ▸ Livia ♥♥♡♡♡ .+ Reviving ▰▰▱▱▱$/);
});

test('before a revival starts, both players are told how to revive', () => {
  const players = [PARTY[0], { ...PARTY[2], revival: 0 }];
  expect(screen(0, { players })[13]).toContain('help!');
  expect(screen(0, { players })[23]).toMatch(/Stand close to revive$/);
  expect(screen(1, { players })[23]).toMatch(/^ ▸ Spartacus DOWN +A partner can revive you$/);
});

test('a spectator sees the whole party, and no gladiator is drawn as @', () => {
  const lines = screen(null);
  expect(lines[23]).toBe(' 1 Marcus ♥4  2 Livia ♥2  3 Spartacus DOWN  4 Bo AWAY');
  expect(lines.join()).not.toContain('@');
});

test("a replay's line shortens the names, so that every player fits beside the hints", () => {
  const lineOf = (players) => screen(null, { players, timelineHintColumns: 44 })[23];
  expect(lineOf(PARTY.slice(0, 3))).toBe(' 1 Mar… ♥4  2 Liv… ♥2  3 Spa… DOWN');
  expect(lineOf(PARTY)).toBe(' 1 ♥4  2 ♥2  3 DOWN  4 AWAY');
});

test("a spectator's foot says that they watch, and names no key to move with", () => {
  const hud = aHud({ message: '{up}{left}{down}{right} move' });
  const lines = screen(null, { isWatching: true, hud });
  expect(lines[23]).toBe('  WATCHING   1 Marcus ♥4  2 Livia ♥2  3 Spartacus DOWN  4 Bo AWAY');
  expect(lines.join()).not.toContain('move');
});

test('each gladiator has a colour of their own', () => {
  const { fg } = paint(0, { players: [10, 20, 30, 40].map((x) => aPlayer({ x })) }).cells;
  expect(new Set([10, 20, 30, 40].map((column) => fg[12 * 80 + column])).size).toBe(4);
});

test("long names are cut to fit a large score, and never hide anyone's state", () => {
  const players = PARTY.map((player) => ({ ...player, name: 'W'.repeat(80), absent: true }));
  const [top] = screen(0, { players, hud: aHud({ wave: 100, score: 123_456_789 }) });
  expect(top).toMatch(/2 .*AWAY {2}3 .*AWAY {2}4 .*AWAY +FAVOUR.+123,456,789$/);
});

test('escape sequences and placeholders in a name are not interpreted', () => {
  const players = [aPlayer(), aPlayer({ name: '\x1b[2J{dash}' })];
  expect(screen(0, { players })[0]).toContain('2 ?[2J{dash} ♥4');
});

test('a partner being hit does not shake the screen', () => {
  const view = aView({ events: [{ type: 'hurt', player: 1, source: 9, x: 20, y: 20 }] });
  const shakes = (seat) =>
    isScreenEffectActive(updateEffects(createEffectState(), view, TEST_LOOKS, seat), 'shake');
  expect([shakes(0), shakes(1)]).toEqual([false, true]);
});
