import { formatCount, escapeBraces } from '@void-gladiator/ui';
import type { BoardView, Hint, SidePanelPart, Tile } from '@void-gladiator/protocol';
import { actionRegion } from '../actions.ts';
import { openingViewOf } from '../opening-view.ts';
import { tileOf, type Nouns } from '../tiles.ts';
import { cellAt, topThingAt, type Brush, type Draft, type Stamp } from './draft.ts';
import type { Easel } from './easel.ts';
import { brushesOf, brushOf, brushText, TRAYS } from './palette.ts';

/** A draft has the built-in nouns alone. */
export const DRAFT_NOUNS: Nouns = new Map();

export const slotRegion = (slot: number): string => `slot:${slot}`;

const brushTile = (brush: Brush): Tile =>
  brush.kind === 'block' ? { type: 'block' } : tileOf({ ...brush, inRule: true }, DRAFT_NOUNS);

function paletteParts({ choice, focus }: Easel): SidePanelPart[] {
  const items = brushesOf(choice.tray).map((brush, slot) => ({
    id: slotRegion(slot),
    tile: brushTile(brush),
  }));
  return [
    ...TRAYS.map(({ name }, tray): SidePanelPart => {
      const isOpen = tray === choice.tray;
      const text = `${isOpen ? '►' : ' '} ${tray + 1} ${name}`;
      const region = actionRegion(`tray:${tray}`);
      return { type: 'text', text, tone: isOpen ? 'strong' : 'dim', region };
    }),
    { type: 'gap' },
    { type: 'palette', items, selected: choice.slot },
    {
      type: 'text',
      text: `Brush: ${brushText(brushOf(choice))}`,
      tone: focus === 'palette' ? 'gold' : 'plain',
    },
  ];
}

function stampText(stamp: Stamp): string {
  if (stamp.kind === 'word') return brushText(stamp);
  const { name, facing, steps, channel } = stamp;
  const details = [facing === 'right' ? '' : facing, steps.join(''), channel].filter(Boolean);
  return details.length === 0 ? name : `${name} (${details.join(', ')})`;
}

function hereText(draft: Draft, { cursor }: Easel): string {
  const cell = cellAt(draft, cursor);
  if (cell === 'block') return cell;
  return cell.length === 0 ? 'empty' : cell.map(stampText).reverse().join(' on ');
}

function cursorParts(easel: Easel): SidePanelPart[] {
  const draft = easel.bench.draft();
  const { x, y } = easel.cursor;
  const button = (text: string, name: string): SidePanelPart => {
    return { type: 'text', text, tone: 'accent', region: actionRegion(name) };
  };
  return [
    button(easel.stroke === 'stack' ? 'M Stacking: on' : 'M Stacking: off', 'stroke'),
    ...(topThingAt(draft, easel.cursor)
      ? [button('R Turn', 'turn'), button('Enter Details', 'details')]
      : []),
    {
      type: 'text',
      text: escapeBraces(`${x + 1},${y + 1}: ${hereText(draft, easel)}`),
      tone: 'dim',
    },
  ];
}

export function workshopViewOf(easel: Easel, hints: Hint[]): BoardView {
  const level = easel.bench.level();
  const { cursor, message } = easel;
  const shortest = level.solution
    ? ` · shortest ${formatCount(level.solution.length, 'move')}`
    : '';
  return {
    ...openingViewOf(level, DRAFT_NOUNS).board,
    title: escapeBraces(level.title),
    subtitle: 'Workshop',
    status: `${level.width}×${level.height}${shortest}`,
    cursor: easel.focus === 'board' ? cursor : null,
    focus: cursor,
    side: [...paletteParts(easel), { type: 'gap' }, ...cursorParts(easel)],
    message: message && { ...message, text: escapeBraces(message.text) },
    hints,
  };
}
