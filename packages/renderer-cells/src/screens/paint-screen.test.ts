import { textWidth } from '@void-gladiator/ui';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aCard, aCardsBlock, aMenu, aPanel, paintTestScreen } from './testing/screens.ts';

const text = (words) => ({ type: 'text', text: words, tone: 'plain' });
const items = (count) => Array.from({ length: count }, (_, index) => `Item${index + 1}`);
const under = (rows, { column, row, width }) => rows[row].slice(column, column + width);

test('a panel has its title in the top edge, and the bound keys in the bottom one', () => {
  const screen = {
    ...aPanel(text('Press {dash} to dash.'), aMenu(['Resume', 'Quit'], 1)),
    hints: [{ key: '{special}', label: 'choose' }],
  };
  expect(paintTestScreen(screen).picture).toMatchInlineSnapshot(`
    [
      "╭─────────── TITLE ────────────╮",
      "│                              │",
      "│       Press K to dash.       │",
      "│            Resume            │",
      "│    ►        Quit        ◄    │",
      "│                              │",
      "╰────────── J choose ──────────╯",
    ]
  `);
});

test('in ASCII with no colour, the selected item and its arrows still show', () => {
  const settings = {
    type: 'menu',
    selected: 1,
    items: [
      { id: 'a', label: 'Sound', value: 'off' },
      { id: 'b', label: 'Difficulty', value: 'Legend' },
      { id: 'c', label: 'Back' },
    ],
  };
  expect(paintTestScreen(aPanel(settings), { glyphs: 'ascii' }).picture).toMatchInlineSnapshot(`
    [
      "+------------- TITLE -------------+",
      "|                                 |",
      "|      Sound             off      |",
      "|    > Difficulty   < Legend >    |",
      "|      Back                       |",
      "|                                 |",
      "+---------------------------------+",
    ]
  `);
});

test('the region of a menu item covers its label', () => {
  const { rows, regions } = paintTestScreen(aPanel(aMenu(['Resume', 'Quit'], 1)));
  expect(regions.map((region) => [region.id, under(rows, region).trim()])).toEqual([
    ['resume', 'Resume'],
    ['quit', '►        Quit        ◄'],
  ]);
});

test('a long menu shows its selected item, and leaves the rows of the HUD alone', () => {
  for (let selected = 0; selected < 50; selected++) {
    const { rows, regions } = paintTestScreen(aPanel(aMenu(items(50), selected)));
    expect(
      under(
        rows,
        regions.find(({ id }) => id === `item${selected + 1}`),
      ),
    ).toContain('►');
    expect(rows[0].trim() + rows[23].trim()).toBe('');
  }
});

test('a long menu says how many items lie beyond each end', () => {
  const picture = paintTestScreen(aPanel(aMenu(items(50), 20))).picture.join('\n');
  expect(picture).toContain('▲ 18 more');
  expect(picture).toContain('▼ 14 more');
});

test('a long value wraps, and a chart is stretched to the same width', () => {
  const build = 'Forked Bolt, Blood Price, Storm Crown, Orbiting Blades, Ember Dash';
  const facts = [
    { label: 'Wave', value: '12', tone: 'plain' },
    { label: 'Build', value: build, tone: 'plain' },
  ];
  const chart = { type: 'chart', label: 'Favour', values: [1, 4, 8, 2], max: 8 };
  expect(paintTestScreen(aPanel({ type: 'facts', facts }, chart)).picture).toMatchInlineSnapshot(`
    [
      "╭───────────────────────────────── TITLE ──────────────────────────────────╮",
      "│                                                                          │",
      "│   Wave ···························································· 12   │",
      "│   Build ······ Forked Bolt, Blood Price, Storm Crown, Orbiting Blades,   │",
      "│                                                             Ember Dash   │",
      "│   Favour                                                                 │",
      "│                                     █████████████████                    │",
      "│                                     █████████████████                    │",
      "│                    ██████████████████████████████████                    │",
      "│   ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄███████████████████████████████████████████████████   │",
      "│                                                                          │",
      "╰──────────────────────────────────────────────────────────────────────────╯",
    ]
  `);
});

test('a chart with more values than columns keeps a peak of one sample', () => {
  const values = Array.from({ length: 500 }, (_, index) => (index === 251 ? 8 : 0));
  const { picture } = paintTestScreen(aPanel({ type: 'chart', label: '', values, max: 8 }));
  expect(picture.join('').match(/█/g)).toHaveLength(4);
});

test.each([
  [80, 24, 'unicode', 7],
  [80, 24, 'ascii', 6],
  [160, 24, 'unicode', 7],
  [160, 48, 'unicode', 13],
])('at %i×%i in %s the logo has %i non-blank rows', (columns, rows, glyphs, inked) => {
  const screen = { ...aPanel({ type: 'logo' }, aMenu(items(10))), layout: 'open', title: '' };
  expect(paintTestScreen(screen, { columns, rows, glyphs }).picture).toHaveLength(inked + 10);
});

test('whatever the text, a panel keeps an unbroken border inside the window', () => {
  // Characters that join their neighbours are rare in random text, so they get their own share.
  const joining = fc.constantFrom(
    ...' a中。เก\u0301\u093f\u094dक\u200d👩🏽🇯\u1112\u1161\u0600\ufe0f',
  );
  const words = fc.oneof(
    ...['binary', joining].map((unit) => fc.string({ unit, maxLength: 120, size: 'max' })),
  );
  const block = fc.oneof(
    words.map(text),
    fc
      .array(fc.record({ id: words, label: words, value: words }))
      .map((list) => ({ type: 'menu', items: list, selected: 0 })),
    fc
      .array(fc.record({ label: words, value: words, tone: fc.constant('dim') }))
      .map((facts) => ({ type: 'facts', facts })),
    fc
      .array(
        fc
          .record({
            name: words,
            text: words,
            kind: fc.constantFrom('upgrade', 'edict'),
            changes: fc.array(fc.record({ label: words, before: words, after: words }), {
              maxLength: 3,
            }),
          })
          .map(aCard),
        { maxLength: 3 },
      )
      .map((list) => aCardsBlock(list)),
  );
  const hints = fc.array(fc.record({ key: words, label: words }), { maxLength: 3 });
  fc.assert(
    fc.property(fc.array(block, { maxLength: 4 }), words, hints, (blocks, title, hints) => {
      const { picture } = paintTestScreen({ ...aPanel(...blocks), title, hints });
      expect(new Set(picture.map(textWidth)).size).toBe(1);
      expect(picture.map((row) => row.at(-1)).join('')).toMatch(/^╮│*╯$/);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('a long menu gives up rows to the blocks around it', () => {
  const { rows } = paintTestScreen(aPanel(text('Above'), aMenu(items(19)), text('Below')));
  expect(rows.join('\n')).toMatch(/Above[^]*▼ 3 more[^]*Below/);
  expect(rows[0].trim() + rows[23].trim()).toBe('');
});
