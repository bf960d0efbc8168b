// The screens that show content, painted at 80×24: nothing that they have to say is cut off.
import { createServices, describeCareer } from '@void-gladiator/client';
import { createMemoryPlatform } from '@void-gladiator/client/testing';
import {
  EDICTS,
  ENEMIES,
  FEATS,
  listCardIcons,
  listOpenFusions,
  listUnlockableCards,
  LOOKS,
  SCHOOLS,
  UPGRADES,
} from '@void-gladiator/content';
import {
  createBuildScene,
  createCodexScene,
  createHelpScene,
  createReplayFrame,
} from '@void-gladiator/menus';
import { driveScene } from '@void-gladiator/ui/testing';
import { expect, test } from 'vitest';
import {
  cardsOfEachSchool,
  gameOverAfter,
  paintRows,
  runSceneShowing,
  viewWith,
} from './testing/staged-screens.ts';

const CARD_IDS = Object.keys(UPGRADES);
const LATE_BUILD = cardsOfEachSchool(5).slice(1);
const CARD_COLUMNS = 26;

const squeeze = (text) => text.replace(/[^\w%×.]/g, '');
const textOfColumns = (rows, from, to) => squeeze(rows.map((row) => row.slice(from, to)).join(''));
const textsOf = (paragraphs) => paragraphs.flat().map(({ text }) => squeeze(text));
const missingFrom = (shown, texts) => texts.filter((text) => !shown.includes(text));

function pickOf(build, cards) {
  const frame = runSceneShowing(viewWith({ build, cards })).frame();
  return { rows: paintRows(frame), block: frame.screen.blocks[0] };
}

test.each([
  ['first', []],
  ['late', LATE_BUILD],
])('every card fits a %s pick, even beside the card with the longest note', (_, build) => {
  const noteLength = (id) => textsOf(pickOf(build, [id]).block.notes[0]).join('').length;
  const lengths = CARD_IDS.map(noteLength);
  const wordiest = CARD_IDS[lengths.indexOf(Math.max(...lengths))];
  for (const id of CARD_IDS) {
    const { rows, block } = pickOf(build, [id, wordiest, wordiest]);
    const { name, text, changes, schools } = block.cards[0];
    const onCard = [
      name,
      text,
      ...changes.map(({ label }) => label),
      ...schools.map((school) => school.name),
    ];
    expect(missingFrom(textOfColumns(rows, 0, CARD_COLUMNS), onCard.map(squeeze)), id).toEqual([]);
    const elsewhere = [...textsOf(block.notes[0]), 'Reroll', 'Youhold'];
    expect(rows.join(), id).toMatch(/at most 2|Masteries: \d of 2/);
    expect(missingFrom(textOfColumns(rows, 0), elsewhere), id).toEqual([]);
    expect(rows.join(), id).not.toContain('…');
  }
});

test('a first pick says what each icon means, and what the cards of a school give', () => {
  const shown = pickOf([], ['lightning', 'echo', 'thunderclap']).rows.join('\n');
  expect(missingFrom(shown, ['¬ Gun', '☼ Special', '» Dash'])).toEqual([]);
  expect(shown).toMatch(/3 different cards of a school: its bonus .* 9: its mastery \(at most 2\)/);
  expect(shown).not.toContain('Masteries');
});

test('a card whose top edge is full has its icon beside its name', () => {
  const shown = pickOf(['pitch', 'pyre', 'lightning'], ['wildfire', 'echo', 'zeal']).rows.join(
    '\n',
  );
  expect(shown).toMatch(/FUSION.*BONUS[^]*× Wildfire/);
});

test('no card has a line for a stat that is only on or off', () => {
  const { cards } = viewWith({ cards: CARD_IDS }).players[0].offer;
  expect(cards.flatMap(({ changes }) => changes).filter(({ after }) => !/\d/.test(after))).toEqual(
    [],
  );
});

test.each([
  [80, 24],
  [120, 34],
  [160, 48],
])('at %i×%i the cards and the shop are in the same rows at every pick', (columns, height) => {
  const places = [
    { build: [], cards: ['echo', 'zeal', 'lion-heart'] },
    { build: ['pyre'], cards: ['pitch', 'thunderclap', 'lightning'] },
    { build: LATE_BUILD, cards: ['tempest', 'echo', 'heavy-shot'] },
  ].map((pick) => {
    const rows = paintRows(runSceneShowing(viewWith(pick)).frame(), columns, height);
    return [/[┌╔]/, /Reroll/].map((mark) => rows.findIndex((row) => mark.test(row)));
  });
  expect(places[0]).not.toContain(-1);
  expect(places).toEqual(places.map(() => places[0]));
});

test('a replay shows a pick with its schools, or the cards alone if it is from before them', () => {
  const view = { ...viewWith({ build: ['lightning'], cards: ['echo', 'pitch'] }), phase: 'choice' };
  const shown = (each) => paintRows(createReplayFrame(each, undefined)).join('\n');
  expect(shown(view)).toMatch(/Storm .*1→2[^]*Echo[^]*Lightning/);
  const [player] = view.players;
  const cards = player.offer.cards.map((card) => ({ ...card, schools: undefined }));
  const old = {
    ...player,
    schools: undefined,
    coins: undefined,
    offer: { ...player.offer, cards, shop: undefined },
  };
  expect(shown({ ...view, players: [old] })).toContain('Echo');
  expect(shown({ ...view, players: [old] })).not.toContain('Storm');
});

/** Visits every item of every page, and checks that its whole description is painted. */
function browseAll(scene) {
  const screen = driveScene(scene);
  const blockOf = (wanted) => screen.frame().screen.blocks.find(({ type }) => type === wanted);
  return blockOf('tabs').items.flatMap((tab) => {
    screen.click(tab.id);
    expect(paintRows(screen.frame()).join()).toContain(tab.label);
    return (blockOf('gallery')?.items ?? []).map(({ id, description }) => {
      screen.click(id);
      const rows = paintRows(screen.frame());
      expect(missingFrom(textOfColumns(rows, 31), textsOf(description)), id).toEqual([]);
      expect(rows.join(), id).not.toContain('…');
      return id;
    });
  });
}

test('the Codex describes every card, enemy and feat in full', () => {
  const career = describeCareer(createServices(createMemoryPlatform()).store);
  const enemies = Object.keys(ENEMIES).filter((id) => !ENEMIES[id].partOf);
  const listed = browseAll(createCodexScene({ ...career, met: enemies }));
  expect(listed).toEqual(expect.arrayContaining([...CARD_IDS, ...enemies, ...Object.keys(FEATS)]));
});

test('the Build page describes every card held, every school and each edict in force', () => {
  const [player] = viewWith({ build: LATE_BUILD }).players;
  const listed = browseAll(createBuildScene(player, [Object.values(EDICTS)[0].words]));
  expect(listed).toHaveLength(
    LATE_BUILD.length + listOpenFusions(LATE_BUILD, []).length + Object.keys(SCHOOLS).length + 1,
  );
});

test('the Build page names a fusion that is open, until it is taken or banished', () => {
  const shown = (build, banished) => {
    const [player] = viewWith({ build }).players;
    return paintRows(createBuildScene({ ...player, banished }, []).project()).join('\n');
  };
  const parents = UPGRADES.wildfire.fusionOf;
  expect(shown(parents)).toMatch(/Wildfire +open/);
  expect(shown(parents, ['wildfire'])).not.toMatch(/Wildfire +open/);
  expect(shown([...parents, 'wildfire'])).not.toMatch(/Wildfire +open/);
});

test('Help has a key to the icons of cards', () => {
  const help = driveScene(createHelpScene());
  help.click(help.frame().screen.blocks[0].items.at(-1).id);
  const key = listCardIcons().map(({ look, name }) => `${LOOKS.icons[look].glyph.unicode} ${name}`);
  expect(missingFrom(paintRows(help.frame()).join(), key)).toEqual([]);
});

test('each page of Help is shown to its end', () => {
  const help = driveScene(createHelpScene());
  for (const tab of help.frame().screen.blocks[0].items) {
    help.click(tab.id);
    const ending = help.frame().screen.blocks.at(-1).text.split(' ').at(-1);
    expect(paintRows(help.frame()).join()).toContain(ending);
  }
});

test.each([0, 3, 12])(
  'game over shows damage, the next goal and %i feats after a long run',
  (count) => {
    const view = viewWith({ build: LATE_BUILD });
    view.hud.edicts = Object.values(EDICTS)
      .slice(0, 3)
      .map(({ words }) => words);
    const damage = [
      Object.fromEntries(['gun', ...LATE_BUILD].map((id, index) => [id, 100 - index])),
    ];
    const earned = Array.from({ length: count }, (_, index) => ({
      name: `Feat ${index}`,
      reward: 'New card: Wager',
    }));
    const nextGoal = {
      name: 'Goal',
      text: 'Do it again. '.repeat(5),
      reward: 'New trim',
      progress: 'best so far: 3 of 20',
    };
    const scene = gameOverAfter(
      view,
      { damage, favourChart: [1, 8, 3] },
      { earned, nextGoal },
      { lockedCards: listUnlockableCards() },
    );
    const shown = paintRows(scene.project()).join('\n');
    expect(shown).toMatch(/Seed ·+ amber-lion-42[^]*Card pool ·+ starter/);
    expect(shown).toMatch(/Damage by source[^]*\d+ others/);
    for (const text of [
      'Rank VIII',
      'Gun',
      'Next goal',
      '(best so far: 3 of 20)',
      'Fight again',
      ...earned.slice(0, 3).map(({ name }) => name),
    ])
      expect(shown).toContain(text);
  },
);

test.each([
  [80, 24],
  [120, 30],
  [200, 48],
])('the HUD shows coins, a barrier and the schools at %i×%i', (columns, rows) => {
  const view = viewWith({ build: LATE_BUILD, coins: 137 });
  view.players[0].barrier = 1;
  const shown = paintRows(runSceneShowing(view).frame(), columns, rows).join('\n');
  expect(shown).toContain('137');
  expect(shown).toMatch(/\(♥+♡*\)/);
  expect(shown.match(/\d\/\d/g)).toHaveLength(Object.keys(SCHOOLS).length);
  if (columns > 80) expect(shown).toContain(UPGRADES[LATE_BUILD.at(-1)].name.slice(0, 8));
});
