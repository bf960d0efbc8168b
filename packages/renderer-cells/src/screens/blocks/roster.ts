import type { Block, RosterRow } from '@void-gladiator/protocol';
import type { Style } from '../../canvas/canvas.ts';
import { partyColor } from '../../canvas/party-colors.ts';
import { shorten } from '../../canvas/safe-text.ts';
import { padded, span, type Line } from '../line.ts';
import { TONES } from '../tones.ts';

type Roster = Extract<Block, { type: 'roster' }>;

const WIDTHS = { number: 4, name: 15, gladiator: 12, status: 11, you: 6 };
export const ROSTER_WIDTH = Object.values(WIDTHS).reduce((sum, width) => sum + width);

const cell = (text: string, style: Style, width: number): Line =>
  padded([span(shorten(text, width - 1), style)], width);

function placeLine(place: RosterRow | null, seat: number): Line {
  if (!place) return padded([span(`${seat + 1} · free`, TONES.dim)], ROSTER_WIDTH);
  const own = { fg: partyColor(seat), bold: true };
  return [
    ...cell(`${seat + 1} ■`, own, WIDTHS.number),
    ...cell(place.name, own, WIDTHS.name),
    ...cell(place.gladiator, TONES.plain, WIDTHS.gladiator),
    ...cell(place.status, TONES[place.tone], WIDTHS.status),
    ...cell(place.isLocal ? '(you)' : '', TONES.dim, WIDTHS.you),
  ];
}

export const rosterLines = ({ places }: Roster): Line[] => places.map(placeLine);
