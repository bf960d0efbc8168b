// The title, the offers and game over, in each look and from the smallest window to a large one.
import { EDICTS, getGunDescription, GLADIATORS, SCHOOLS, UPGRADES } from '@void-gladiator/content';
import { PIXEL_ART } from '@void-gladiator/content/pixel-art';
import { describe, expect, test } from 'vitest';
import {
  cardsOfEachSchool,
  gameOverAfter,
  paintCells,
  paintRows,
  regionAt,
  runSceneShowing,
  titleChoosing,
  viewWith,
} from './testing/staged-screens.ts';

const LARGE_SIZES = [
  [124, 38],
  [136, 38],
  [140, 40],
  [160, 48],
  [200, 55],
];
const SIZES = [[80, 24], ...LARGE_SIZES];
const PIXELS = { colors: 'truecolor' };
const DISPLAYS = {
  pixels: PIXELS,
  glyphs: { colors: '256' },
  'no colour': {},
  ASCII: { colors: '16', glyphs: 'ascii' },
};
const LATE_BUILD = cardsOfEachSchool(5).slice(1);
const GLADIATOR_IDS = Object.keys(GLADIATORS);
const EDICT_IDS = Object.keys(EDICTS).slice(0, 2);

const offerOf = (kind, cards) =>
  runSceneShowing(viewWith({ kind, cards, build: LATE_BUILD })).frame();

function gameOver(outcome) {
  const damage = [Object.fromEntries(['gun', ...LATE_BUILD].map((id) => [id, 10]))];
  const earned = ['One', 'Two', 'Three'].map((name) => ({ name, reward: 'New trim' }));
  const nextGoal = { name: 'Goal', text: 'Do it again.', reward: 'New trim', progress: '' };
  const summary = { outcome, damage, favourChart: [1, 8, 3] };
  return gameOverAfter(viewWith({ build: LATE_BUILD }), summary, { earned, nextGoal }).project();
}

/** Each screen, with words from its top to its bottom. */
const SCREENS = {
  title: [titleChoosing(0).frame(), ['The crowd is waiting', 'Fight', 'Daily', 'Codex', 'Move']],
  pick: [
    offerOf('upgrade', ['tempest', 'echo', 'heavy-shot']),
    ['Choose an upgrade', 'Tempest', 'Heavy Shot', 'Reroll', 'You hold', 'Take'],
  ],
  edict: [offerOf('edict', EDICT_IDS), ['The Emperor offers an edict', 'score', 'Refuse']],
  encore: [offerOf('encore', ['retire', 'fight_on']), ['You have won', 'Retire', 'Fight on']],
  victory: [gameOver('won'), ['Victory', 'Score', 'Gun', 'Three', 'Do it again.', 'Fight again']],
  defeat: [gameOver('fell'), ['Game over', 'Slain by a Hound', 'Do it again.', 'Fight again']],
};

const withoutArena = (frame) => ({ ...frame, arena: null });

/** The blank columns and rows on each side of what is painted. */
function marginsOf(rows) {
  const used = rows.filter((row) => row.trim() !== '');
  return {
    left: Math.min(...used.map((row) => row.search(/\S/))),
    right: Math.min(...used.map((row) => row.length - row.trimEnd().length)),
    top: rows.findIndex((row) => row.trim() !== ''),
    bottom: rows.toReversed().findIndex((row) => row.trim() !== ''),
  };
}

const colorsOf = ({ fg, bg }) => new Set([...fg, ...bg]);
const snapshotOf = ({ glyph, fg, bg }) => [glyph, fg, bg].join();

describe.each(Object.entries(DISPLAYS))('with %s', (_, display) => {
  test.each(Object.keys(SCREENS))('the %s screen is whole and centred at every size', (name) => {
    const [frame, words] = SCREENS[name];
    for (const [columns, height] of SIZES) {
      const size = `${columns}×${height}`;
      const rows = paintRows(withoutArena(frame), columns, height, display);
      const shown = rows.join('\n');
      expect(
        words.filter((word) => !shown.includes(word)),
        size,
      ).toEqual([]);
      expect(shown, size).not.toMatch(/[…@]/);
      // Hints without a border are in the last row, wherever the rest is.
      const { left, right, top, bottom } = marginsOf(rows.with(-1, ''));
      expect(Math.abs(left - right), size).toBeLessThanOrEqual(2);
      expect(Math.abs(top - bottom), size).toBeLessThanOrEqual(2);
    }
  });

  test.each(GLADIATOR_IDS)('the title names and explains the weapons of %s', (id) => {
    const frame = withoutArena(titleChoosing(GLADIATOR_IDS.indexOf(id)).frame());
    const { name, special } = GLADIATORS[id];
    const gun = getGunDescription(id);
    const small = paintRows(frame, 80, 24, display).join();
    for (const text of [name, gun.name, special.name]) expect(small).toContain(text);
    for (const [columns, height] of LARGE_SIZES) {
      const rows = paintRows(frame, columns, height, display);
      const cardColumn = rows.find((row) => row.includes(' Gun ')).search(/[╭+][─-]+ Gun /);
      const rightCards = rows.map((row) => row.slice(cardColumn)).join('');
      const letters = (text) => text.replace(/\W/g, '');
      for (const text of [gun.name, gun.text, special.name, special.text])
        expect(letters(rightCards), `${columns}×${height}`).toContain(letters(text));
    }
  });
});

test.each(SIZES)('at %i×%i a click on an item’s name reaches that item', (columns, height) => {
  const targets = {
    title: { Difficulty: 'difficulty', Blitz: 'blitz', Codex: 'codex' },
    pick: { ' Tempest  ': 'tempest', Reroll: 'shop:reroll' },
    encore: { Retire: 'retire', 'Fight on': 'fight_on' },
  };
  for (const [name, ids] of Object.entries(targets)) {
    const rows = paintRows(SCREENS[name][0], columns, height, PIXELS);
    for (const [text, id] of Object.entries(ids)) {
      const row = rows.findIndex((each) => each.includes(text));
      expect(regionAt(rows[row].indexOf(text), row), text).toBe(id);
    }
  }
});

test.each(LARGE_SIZES)('at %i×%i a card shows the emblem of its school', (columns, rows) => {
  for (const id of cardsOfEachSchool(1)) {
    const frame = withoutArena(offerOf('upgrade', [id]));
    const shown = colorsOf(paintCells(frame, { ...PIXELS, columns, rows }));
    const isShown = (school) => shown.has(PIXEL_ART.emblems[school].palette.d);
    expect(Object.keys(SCHOOLS).filter(isShown)).toEqual(UPGRADES[id].schools);
  }
});

test('a locked gladiator is a silhouette, with the feat that opens them', () => {
  const paint = (id) => {
    const frame = withoutArena(titleChoosing(GLADIATOR_IDS.indexOf(id)).frame());
    const colors = colorsOf(paintCells(frame, { ...PIXELS, columns: 160, rows: 48 }));
    const { palette, armour } = PIXEL_ART.actors[id];
    return { hasArmour: colors.has(palette[armour[2]]), text: paintRows(frame).join() };
  };
  expect(paint('thraex')).toEqual({ hasArmour: true, text: expect.not.stringMatching(/locked/i) });
  expect(paint('dimachaerus')).toEqual({
    hasArmour: false,
    text: expect.stringMatching(/LOCKED.*Beat the boss of wave 10/),
  });
});

test.each([
  ['full', true],
  ['reduced', false],
])('with %s motion, whether the title’s pictures move is %s', (motion, moves) => {
  const title = titleChoosing(0);
  const paint = () =>
    snapshotOf(
      paintCells(withoutArena(title.frame()), { ...PIXELS, motion, columns: 160, rows: 48 }),
    );
  const before = paint();
  title.wait(8);
  expect(paint() !== before).toBe(moves);
});
