// A finished world of Proofs: its name and its proofs, with fireworks around them.
import { CELEBRATION_TICKS, type BlockOf } from '@void-gladiator/protocol';
import { PROGRESS_STYLES, truncateText } from '@void-gladiator/ui';
import { toReadableColor } from '../../../canvas/readable-color.ts';
import { THEME } from '../../../canvas/theme.ts';
import {
  blankSpan,
  centreRows,
  joinColumns,
  lineWidth,
  styledSpan,
  type BlockLayoutContext,
  type StyledLine,
} from '../../styled-line.ts';
import { TONE_STYLES } from '../../tone-styles.ts';
import { listSparks, type Spark } from './fireworks.ts';
import { layOutWorldName } from './world-name.ts';

type Celebration = BlockOf<'celebration'>;

export const MAX_CELEBRATION_SIZE = { width: 140, height: 36 };
const MAX_PROOF_ROWS = 7;
const MAX_PROOF_COLUMNS = 3;
const MAX_TITLE_COLUMNS = 21;
const GUTTER_COLUMNS = 2;
const MARKS_PER_ROW = 30;
/** The proofs light up one by one, within this time. */
const REVEAL_TICKS = 45;

const splitEvery = <Item>(items: readonly Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );

/** A world with too many proofs to name shows only their marks. */
function layOutProofs({ proofs }: Celebration, ageTicks: number): StyledLine[] {
  const entries = proofs.map(({ title, progress }, index) => {
    const isLit = ageTicks >= ((index + 1) / proofs.length) * REVEAL_TICKS;
    const { mark, tone } = PROGRESS_STYLES[isLit ? progress : 'unsolved'];
    return {
      mark: styledSpan(`${mark} `, TONE_STYLES[tone]),
      title: styledSpan(
        truncateText(title, MAX_TITLE_COLUMNS),
        TONE_STYLES[isLit ? 'plain' : 'dim'],
      ),
    };
  });
  if (entries.length > MAX_PROOF_ROWS * MAX_PROOF_COLUMNS)
    return splitEvery(
      entries.map(({ mark }) => mark),
      MARKS_PER_ROW,
    );
  const columnCount = Math.min(MAX_PROOF_COLUMNS, Math.ceil(entries.length / (MAX_PROOF_ROWS - 2)));
  return joinColumns(
    splitEvery(entries, Math.ceil(entries.length / columnCount)).map((column, index) => {
      const gutter = blankSpan(index === 0 ? 0 : GUTTER_COLUMNS);
      const lines = column.map(({ mark, title }) => [gutter, mark, title]);
      return { lines, width: Math.max(...lines.map(lineWidth)) };
    }),
  );
}

function layOutFeat({ feat }: Celebration): StyledLine[] {
  if (feat === null) return [];
  const badge = styledSpan(' FEAT ', { fg: THEME.void, bg: THEME.gold });
  return [
    [
      badge,
      styledSpan(` ${feat.name}`, TONE_STYLES.gold),
      styledSpan(` · ${feat.reward}`, TONE_STYLES.plain),
    ],
  ];
}

/** Centres a line, and fills the room on each side of it with the sparks of its row. */
function surroundWithSparks(line: StyledLine, sparks: readonly Spark[], width: number): StyledLine {
  const left = Math.floor((width - lineWidth(line)) / 2);
  const right = left + lineWidth(line);
  const margin = line.length === 0 ? 0 : GUTTER_COLUMNS;
  const cells = Array.from({ length: width }, () => blankSpan(1));
  for (const { column, glyph, color } of sparks) {
    const isClear = column < left - margin || column >= right + margin;
    if (isClear && column >= 0 && column < width) cells[column] = styledSpan(glyph, { fg: color });
  }
  return [...cells.slice(0, Math.max(0, left)), ...line, ...cells.slice(right)];
}

export function layOutCelebration(block: Celebration, space: BlockLayoutContext): StyledLine[] {
  const { width } = space;
  const height = Math.min(space.height, MAX_CELEBRATION_SIZE.height);
  const ageTicks = space.isAnimated ? block.ageTicks : CELEBRATION_TICKS;
  const color = toReadableColor(block.color ?? THEME.gold);
  const head = [[styledSpan(block.caption, TONE_STYLES.strong)], []];
  const body = [
    ...layOutProofs(block, ageTicks),
    [],
    [styledSpan(block.summary, TONE_STYLES.strong)],
    ...layOutFeat(block),
  ];
  const name = layOutWorldName(block.title, color, {
    ...space,
    height: height - head.length - body.length - 1,
  });
  const sparks = listSparks({ width, height, colors: [color, THEME.gold, THEME.accent] }, ageTicks);
  return centreRows([...head, ...name, [], ...body], height).map((line, row) =>
    surroundWithSparks(
      line,
      sparks.filter((spark) => spark.row === row),
      width,
    ),
  );
}
