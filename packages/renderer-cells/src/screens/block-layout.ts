import type { ScreenBlock } from '@void-gladiator/protocol';
import { CHART_WIDTH, layOutBarChart } from './blocks/bar-chart.ts';
import { CALENDAR_WIDTH, layOutCalendar } from './blocks/calendar.ts';
import { layOutCards, preferredCardsWidth } from './blocks/cards.ts';
import { layOutCelebration, MAX_CELEBRATION_SIZE } from './blocks/celebration/celebration.ts';
import { layOutColumns, preferredColumnsWidth } from './blocks/columns.ts';
import { layOutHeadline } from './blocks/headline.ts';
import { layOutInvitation, preferredInvitationWidth } from './blocks/lobby/invitation.ts';
import { layOutLabelledValues, preferredLabelledValuesWidth } from './blocks/labelled-values.ts';
import { layOutRoster, preferredRosterWidth } from './blocks/lobby/roster.ts';
import { layOutLogo } from './blocks/logo.ts';
import { layOutMenuGrid, layOutTabs, preferredMenuGridWidth } from './blocks/menu-grid-and-tabs.ts';
import { layOutMenu, preferredMenuWidth } from './blocks/menu.ts';
import { layOutGallery } from './blocks/gallery.ts';
import { layOutPasteable, preferredPasteableWidth } from './blocks/pasteable.ts';
import { layOutPick, preferredPickWidth } from './blocks/pick/pick.ts';
import { layOutScoreboard, SCOREBOARD_WIDTH } from './blocks/scoreboard.ts';
import { layOutShares } from './blocks/shares.ts';
import { layOutPortraitBlock } from './blocks/portrait-block.ts';
import { layOutProgress, PROGRESS_WIDTH } from './blocks/progress.ts';
import { flowItems, wrapParagraph } from './rich-text.ts';
import { layOutRuleSentence } from './blocks/rule-sentence.ts';
import { layOutTable } from './blocks/table.ts';
import { layOutTextField, TEXT_FIELD_WIDTH } from './blocks/text-field.ts';
import { layOutParagraph, layOutSingleLine, preferredParagraphWidth } from './blocks/text.ts';
import { layOutWorlds } from './blocks/worlds.ts';
import {
  blankLines,
  maxLineWidth,
  type BlockLayoutContext,
  type StackLayout,
  type StyledLine,
} from './styled-line.ts';

/** When a screen is too tall for the window, its blocks shrink in this order, tallest first. */
const SHRINK_ORDER: readonly ScreenBlock['type'][] = [
  'logo',
  'portrait',
  'sentence',
  'table',
  'gallery',
  'columns',
  'chart',
  'shares',
  'gap',
  'pasteable',
  'worlds',
  'headline',
  'list',
  'cards',
  'menu',
];

const MAX_LIST_WIDTH = 72;

function preferredWidth(block: ScreenBlock, space: BlockLayoutContext): number {
  switch (block.type) {
    case 'logo':
    case 'gap':
    case 'portrait':
    case 'line':
    case 'sentence':
    case 'tabs':
    case 'paragraph':
    case 'link':
      return 0;
    case 'list':
      return Math.min(
        MAX_LIST_WIDTH,
        block.items.reduce((sum, { text }) => sum + text.length + 4, 0),
      );
    case 'columns':
      return preferredColumnsWidth(block, space);
    case 'headline':
      return maxLineWidth(layOutHeadline(block, space));
    case 'pick':
      return preferredPickWidth(space);
    case 'table':
    case 'worlds':
    case 'gallery':
      return space.width;
    case 'celebration':
      return MAX_CELEBRATION_SIZE.width;
    case 'grid':
      return preferredMenuGridWidth(block);
    case 'text':
      return preferredParagraphWidth(block, space);
    case 'menu':
      return preferredMenuWidth(block, space);
    case 'cards':
      return preferredCardsWidth(block, space);
    case 'facts':
      return preferredLabelledValuesWidth(block, space);
    case 'chart':
    case 'shares':
      return CHART_WIDTH;
    case 'scoreboard':
      return SCOREBOARD_WIDTH;
    case 'calendar':
      return CALENDAR_WIDTH;
    case 'pasteable':
      return preferredPasteableWidth(block, space);
    case 'progress':
      return PROGRESS_WIDTH;
    case 'field':
      return TEXT_FIELD_WIDTH;
    case 'roster':
      return preferredRosterWidth(block, space);
    case 'invitation':
      return preferredInvitationWidth(space);
  }
}

const layOutStack: StackLayout = (blocks, column) =>
  layOutBlocks(blocks, column, column.width).flat();

function layOutBlock(block: ScreenBlock, space: BlockLayoutContext): readonly StyledLine[] {
  switch (block.type) {
    case 'logo':
      return layOutLogo(space);
    case 'gap':
      return blankLines(space.height > 0 ? 1 : 0);
    case 'headline':
      return layOutHeadline(block, space);
    case 'portrait':
      return layOutPortraitBlock(block, space);
    case 'text':
      return layOutParagraph(block, space);
    case 'line':
      return [layOutSingleLine(block, space)];
    case 'sentence':
      return layOutRuleSentence(block, space);
    case 'grid':
      return layOutMenuGrid(block, space);
    case 'tabs':
      return [layOutTabs(block, space)];
    case 'table':
      return layOutTable(block, space);
    case 'worlds':
      return layOutWorlds(block, space);
    case 'celebration':
      return layOutCelebration(block, space);
    case 'gallery':
      return layOutGallery(block, space);
    case 'paragraph':
      return wrapParagraph(block.spans, space);
    case 'link':
      return wrapParagraph([{ text: `${block.url} ` }, block.status], space);
    case 'list':
      return flowItems(block.items, space);
    case 'columns':
      return layOutColumns(block, space, layOutStack);
    case 'scoreboard':
      return layOutScoreboard(block, space);
    case 'shares':
      return layOutShares(block, space);
    case 'pick':
      return layOutPick(block, space);
    case 'menu':
      return layOutMenu(block, space);
    case 'cards':
      return layOutCards(block, space);
    case 'facts':
      return layOutLabelledValues(block, space);
    case 'chart':
      return layOutBarChart(block, space);
    case 'calendar':
      return layOutCalendar(block, space);
    case 'pasteable':
      return layOutPasteable(block, space);
    case 'progress':
      return layOutProgress(block, space);
    case 'field':
      return [layOutTextField(block, space)];
    case 'roster':
      return layOutRoster(block, space);
    case 'invitation':
      return layOutInvitation(block, space, layOutStack);
  }
}

/**
 * Lays out blocks in one column, and returns each block's lines. Blocks shrink to fit the available
 * height if they can.
 */
export function layOutBlocks(
  blocks: readonly ScreenBlock[],
  space: BlockLayoutContext,
  minWidth: number,
): (readonly StyledLine[])[] {
  const preferred = Math.max(minWidth, ...blocks.map((block) => preferredWidth(block, space)));
  const column = { ...space, width: Math.min(preferred, space.width) };
  const stack = blocks.map((block) => ({ block, lines: layOutBlock(block, column) }));
  for (const type of SHRINK_ORDER) {
    const entries = stack.filter(({ block }) => block.type === type);
    for (const entry of entries.sort((a, b) => b.lines.length - a.lines.length)) {
      const excess = stack.reduce((sum, { lines }) => sum + lines.length, 0) - space.height;
      if (excess <= 0) break;
      entry.lines = layOutBlock(entry.block, { ...column, height: entry.lines.length - excess });
    }
  }
  return stack.map(({ lines }) => lines);
}
