import type { Block } from '@void-gladiator/protocol';
import { cardsLines, cardsWidth } from './blocks/cards.ts';
import { CHART_WIDTH, chartLines } from './blocks/chart.ts';
import { factsLines, factsWidth } from './blocks/facts.ts';
import { FIELD_WIDTH, fieldLine } from './blocks/field.ts';
import { galleryLines } from './blocks/gallery.ts';
import { gridLines, gridWidth, tabsLine } from './blocks/grid.ts';
import { logoLines } from './blocks/logo.ts';
import { menuLines, menuWidth } from './blocks/menu.ts';
import { ROSTER_WIDTH, rosterLines } from './blocks/roster.ts';
import { sentenceLines } from './blocks/sentence.ts';
import { tableLines } from './blocks/table.ts';
import { singleLine, textLines, textWidth } from './blocks/text.ts';
import { blankLines, type Line, type Room } from './line.ts';

/** When a screen is too tall, its blocks give up rows in this order. */
const FIRST_TO_SHRINK: readonly Block['type'][] = [
  'logo',
  'sentence',
  'table',
  'gallery',
  'chart',
  'gap',
  'cards',
  'menu',
];

function wantedWidth(block: Block, room: Room): number {
  switch (block.type) {
    case 'logo':
    case 'gap':
    case 'line':
    case 'sentence':
    case 'tabs':
      return 0;
    case 'table':
    case 'gallery':
      return room.width;
    case 'grid':
      return gridWidth(block);
    case 'text':
      return textWidth(block, room);
    case 'menu':
      return menuWidth(block, room);
    case 'cards':
      return cardsWidth(block, room);
    case 'facts':
      return factsWidth(block, room);
    case 'chart':
      return CHART_WIDTH;
    case 'field':
      return FIELD_WIDTH;
    case 'roster':
      return ROSTER_WIDTH;
  }
}

function linesOf(block: Block, room: Room): readonly Line[] {
  switch (block.type) {
    case 'logo':
      return logoLines(room);
    case 'gap':
      return blankLines(room.height > 0 ? 1 : 0);
    case 'text':
      return textLines(block, room);
    case 'line':
      return [singleLine(block, room)];
    case 'sentence':
      return sentenceLines(block, room);
    case 'grid':
      return gridLines(block, room);
    case 'tabs':
      return [tabsLine(block, room)];
    case 'table':
      return tableLines(block, room);
    case 'gallery':
      return galleryLines(block, room);
    case 'menu':
      return menuLines(block, room);
    case 'cards':
      return cardsLines(block, room);
    case 'facts':
      return factsLines(block, room);
    case 'chart':
      return chartLines(block, room);
    case 'field':
      return [fieldLine(block, room)];
    case 'roster':
      return rosterLines(block);
  }
}

/** The lines of each block, in one column, kept within the room's height as far as they can be. */
export function stackBlocks(
  blocks: readonly Block[],
  room: Room,
  leastWidth: number,
): (readonly Line[])[] {
  const wanted = Math.max(leastWidth, ...blocks.map((block) => wantedWidth(block, room)));
  const column = { ...room, width: Math.min(wanted, room.width) };
  const stack = blocks.map((block) => ({ block, lines: linesOf(block, column) }));
  for (const type of FIRST_TO_SHRINK) {
    for (const entry of stack.filter(({ block }) => block.type === type)) {
      const excess = stack.reduce((sum, { lines }) => sum + lines.length, 0) - room.height;
      if (excess <= 0) break;
      entry.lines = linesOf(entry.block, { ...column, height: entry.lines.length - excess });
    }
  }
  return stack.map(({ lines }) => lines);
}
