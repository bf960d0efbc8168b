import { expect, test } from 'vitest';
import { aCard, aCardsBlock, aPanel, paintTestScreen } from '../testing/screens.ts';

const OFFER = [
  aCard({ name: 'Fork', text: 'Each shot splits in two when it hits.', hint: 'Fuses with Chain' }),
  aCard({
    name: 'Blood Price',
    kind: 'bargain',
    text: 'Double damage.',
    changes: [{ label: 'Health', before: '5', after: '3' }],
  }),
  aCard({ name: 'Storm Crown', kind: 'fusion', text: 'Blades throw lightning.' }),
];

test('three cards stand side by side, the selected one raised over a pointer', () => {
  expect(paintTestScreen(aPanel(aCardsBlock(OFFER, 1))).picture).toMatchInlineSnapshot(`
    [
      "╭─────────────────────────────────── TITLE ────────────────────────────────────╮",
      "│                                                                              │",
      "│                           ┏╍╍╍╍╍╍ BARGAIN ╍╍╍╍╍╍╍┓                           │",
      "│  ┌──────────────────────┐ ╏     Blood Price      ╏ ╔════  ★ FUSION ★  ════╗  │",
      "│  │         Fork         │ ╏                      ╏ ║     Storm Crown      ║  │",
      "│  │                      │ ╏    Double damage.    ╏ ║                      ║  │",
      "│  │ Each shot splits in  │ ╏                      ╏ ║     Blades throw     ║  │",
      "│  │  two when it hits.   │ ╏                      ╏ ║      lightning.      ║  │",
      "│  │                      │ ╏ Health         5 → 3 ╏ ║                      ║  │",
      "│  │   Fuses with Chain   │ ┗╍╍╍╍╍╍╍╍╍╍╍╍╍╍╍╍╍╍╍╍╍╍┛ ║                      ║  │",
      "│  └──────────────────────┘          ▲ ▲ ▲           ╚══════════════════════╝  │",
      "│                                                                              │",
      "╰──────────────────────────────────────────────────────────────────────────────╯",
    ]
  `);
});

test('in ASCII each kind still has its own border, and a pick that ignores confirm has no pointer', () => {
  const guarded = { ...aCardsBlock(OFFER, 0), ignoresConfirm: true };
  expect(paintTestScreen(aPanel(guarded), { glyphs: 'ascii' }).picture).toMatchInlineSnapshot(`
    [
      "+----------------------------------- TITLE ------------------------------------+",
      "|                                                                              |",
      "|  +----------------------+                                                    |",
      "|  |         Fork         | /~~~~~~ BARGAIN ~~~~~~~\\ *====  * FUSION *  ====*  |",
      "|  |                      | !     Blood Price      ! |     Storm Crown      |  |",
      "|  | Each shot splits in  | !                      ! |                      |  |",
      "|  |  two when it hits.   | !    Double damage.    ! |     Blades throw     |  |",
      "|  |                      | !                      ! |      lightning.      |  |",
      "|  |   Fuses with Chain   | !                      ! |                      |  |",
      "|  +----------------------+ ! Health         5 > 3 ! |                      |  |",
      "|           - - -           \\~~~~~~~~~~~~~~~~~~~~~~/ *======================*  |",
      "|                                                                              |",
      "+------------------------------------------------------------------------------+",
    ]
  `);
});

test('the region of a card matches its border', () => {
  const { rows, regions } = paintTestScreen(aPanel(aCardsBlock(OFFER, 1)));
  const corners = regions.map(({ id, column, row, width, height }) => [
    id,
    rows[row][column] + rows[row + height - 1][column + width - 1],
  ]);
  expect(Object.fromEntries(corners)).toEqual({
    fork: '┌┘',
    'blood price': '┏┛',
    'storm crown': '╔╝',
  });
});

test('the fullest card loses no word at 80×24, and leaves the rows of the HUD alone', () => {
  const change = { label: 'Shots every second', before: '3.5', after: '4.2' };
  const full = aCard({
    name: 'Forked Bolt',
    text: 'Each shot splits in two when it hits, and both halves fly onward for a short way behind it.',
    changes: [change, change, change],
    hint: 'Fuses with Chain Lightning',
  });
  const { rows } = paintTestScreen(aPanel(aCardsBlock([full, ...OFFER.slice(1)])));
  const face = rows.map((row) => row.slice(4, 26).trim()).join(' ');
  expect(face).toContain(full.text);
  expect(face).toContain(full.hint);
  expect(face.match(/3\.5 → 4\.2/g)).toHaveLength(3);
  expect(rows[0].trim() + rows[23].trim()).toBe('');
});
