// The Index of Proofs: the worlds on the left, and the open world's proofs on the right.
import type { BlockOf, ProofRow, WorldRow } from '@void-gladiator/protocol';
import {
  countSolved,
  MAX_PROGRESS_MARKS,
  padText,
  PROGRESS_STYLES,
  truncateText,
} from '@void-gladiator/ui';
import type { CellStyle } from '../../canvas/canvas.ts';
import { toReadableColor } from '../../canvas/readable-color.ts';
import { THEME } from '../../canvas/theme.ts';
import { paginateRows } from '../paginate.ts';
import {
  blankSpan,
  joinColumns,
  justifyLine,
  padLine,
  padRows,
  styledSpan,
  withHitRegion,
  type BlockLayoutContext,
  type StyledLine,
} from '../styled-line.ts';
import { TONE_STYLES } from '../tone-styles.ts';
import { layOutTable } from './table.ts';

const POINTER_COLUMNS = 2;
const WORLD_COLUMNS = POINTER_COLUMNS + MAX_PROGRESS_MARKS;
const DIVIDER = styledSpan(' │', { fg: THEME.faint });
/** What a proof's row needs beside its name: the pointer, two figures, gutters and a margin. */
const FIGURE_COLUMNS = 22;
const BEST_COLUMNS = 6;

const isOpen = ({ proofs }: WorldRow): boolean => proofs.length > 0;

const formatSolved = (world: WorldRow): string => `${countSolved(world)}/${world.progress.length}`;

function titleStyleOf(world: WorldRow): CellStyle {
  if (world.color !== null) return { fg: toReadableColor(world.color), bold: true };
  return countSolved(world) === world.progress.length ? TONE_STYLES.gold : TONE_STYLES.strong;
}

function layOutWorldTitle(world: WorldRow, count = ''): StyledLine {
  const width = WORLD_COLUMNS - POINTER_COLUMNS - (count === '' ? 0 : count.length + 1);
  const title = truncateText(world.title.toUpperCase(), width);
  const left = isOpen(world)
    ? [styledSpan('» ', titleStyleOf(world)), styledSpan(title, titleStyleOf(world))]
    : [blankSpan(POINTER_COLUMNS), styledSpan(title, { ...titleStyleOf(world), bold: false })];
  return withHitRegion(
    justifyLine(left, [styledSpan(count, TONE_STYLES.dim)], WORLD_COLUMNS),
    world.id,
  );
}

function layOutWorldMarks(world: WorldRow): StyledLine {
  const { progress } = world;
  const gap = 2 * progress.length <= MAX_PROGRESS_MARKS ? ' ' : '';
  const marks =
    progress.length > MAX_PROGRESS_MARKS
      ? [styledSpan(formatSolved(world), TONE_STYLES.dim)]
      : progress.map((each) => {
          const { mark, tone } = PROGRESS_STYLES[each];
          return styledSpan(mark + gap, TONE_STYLES[each === 'unsolved' ? 'dim' : tone]);
        });
  return withHitRegion(padLine([blankSpan(POINTER_COLUMNS), ...marks], WORLD_COLUMNS), world.id);
}

/** Each world has a row of marks under its title if there is room, and otherwise a count beside it. */
function layOutWorldList(worlds: readonly WorldRow[], height: number): StyledLine[] {
  if (2 * worlds.length <= height)
    return worlds.flatMap((world) => [layOutWorldTitle(world), layOutWorldMarks(world)]);
  const rows = worlds.map((world) => ({
    id: world.id,
    line: layOutWorldTitle(world, formatSolved(world)),
  }));
  return paginateRows(rows, worlds.findIndex(isOpen), height);
}

function formatBest({ progress, bestMoves }: ProofRow): string {
  return String(bestMoves ?? (progress === 'solved' ? 'hinted' : '–'));
}

function toProofTable(
  { title, proofs }: WorldRow,
  selected: string,
  width: number,
): BlockOf<'table'> {
  const nameColumns = width - FIGURE_COLUMNS;
  const digits = String(proofs.length).length;
  const rows = proofs.map((proof, index) => {
    const { mark, tone } = PROGRESS_STYLES[proof.progress];
    const suffix =
      proof.isHalfDone && proof.progress !== 'started' ? ` ${PROGRESS_STYLES.started.mark}` : '';
    const name = `${mark} ${String(index + 1).padStart(digits)}. ${proof.title}`;
    const cells = [
      padText(truncateText(name, nameColumns - suffix.length) + suffix, nameColumns),
      formatBest(proof).padStart(BEST_COLUMNS),
      String(proof.shortestMoves ?? '–'),
    ];
    return { id: proof.id, cells, tone };
  });
  return {
    type: 'table',
    columns: [
      { title: truncateText(title, nameColumns), align: 'left' },
      { title: 'Best', align: 'right' },
      { title: 'Shortest', align: 'right' },
    ],
    rows,
    selected: proofs.findIndex(({ id }) => id === selected),
  };
}

/** The height does not depend on which world is open, so nothing moves when that changes. */
export function layOutWorlds(
  { worlds, selected }: BlockOf<'worlds'>,
  space: BlockLayoutContext,
): StyledLine[] {
  const tallest = Math.max(2 * worlds.length, ...worlds.map(({ progress }) => progress.length + 1));
  const height = Math.min(space.height, tallest);
  const width = space.width - WORLD_COLUMNS - DIVIDER.text.length;
  const open = worlds.find(isOpen);
  const proofs = open
    ? layOutTable(toProofTable(open, selected, width), { ...space, width, height })
    : [];
  return joinColumns([
    { lines: padRows(layOutWorldList(worlds, height), height), width: WORLD_COLUMNS },
    { lines: Array<StyledLine>(height).fill([DIVIDER]), width: DIVIDER.text.length },
    { lines: proofs, width },
  ]);
}
