import type { ScreenBlock } from '@void-gladiator/protocol';
import {
  centreRows,
  joinColumns,
  padRows,
  type BlockLayoutContext,
  type StackLayout,
  type StyledLine,
} from '../styled-line.ts';
import { layOutPortraitColumn, PORTRAIT_WIDTH } from './portrait-block.ts';

type ColumnsBlock = Extract<ScreenBlock, { type: 'columns' }>;

const GUTTER = 4;
/** The width is of both stacks and the gutter between them. */
const STACKS_SIZE = { width: 96, minHeight: 7 };

const middleWidth = ({ figure }: ColumnsBlock, { isLarge }: BlockLayoutContext): number =>
  figure && isLarge ? PORTRAIT_WIDTH + GUTTER : 0;

export const preferredColumnsWidth = (block: ColumnsBlock, space: BlockLayoutContext): number =>
  STACKS_SIZE.width + middleWidth(block, space);

/** The two stacks start on the same row, and are centred on the portrait between them. */
export function layOutColumns(
  block: ColumnsBlock,
  space: BlockLayoutContext,
  layOutStack: StackLayout,
): StyledLine[] {
  const portrait = block.figure ? layOutPortraitColumn(block.figure, space) : [];
  const middle = middleWidth(block, space);
  const width = Math.floor((Math.min(space.width - middle, STACKS_SIZE.width) - GUTTER) / 2);
  const room = Math.max(STACKS_SIZE.minHeight, portrait.length, space.height);
  const column = { ...space, width, height: room };
  const left = layOutStack(block.left, column);
  const right = layOutStack(block.right, column);
  const stackRows = Math.max(left.length, right.length);
  const height = Math.max(stackRows, portrait.length);
  return joinColumns([
    { lines: centreRows(padRows(left, stackRows), height), width: width + GUTTER },
    { lines: centreRows(portrait, height), width: middle },
    { lines: centreRows(padRows(right, stackRows), height), width },
  ]);
}
