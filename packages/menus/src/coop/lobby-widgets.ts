// The player list and the menu entries that the host's and the guest's lobby screens share.
import { DIFFICULTIES, GLADIATORS } from '@void-gladiator/content';
import {
  MAX_PLAYERS,
  type GladiatorFigure,
  type ScreenBlock,
  type Lobby,
  type LobbyRosterRow,
  type LobbySeat,
} from '@void-gladiator/protocol';
import { findById } from '@void-gladiator/shared';
import { cycleItem, type MenuEntry } from '@void-gladiator/ui';

type Catalogue = Readonly<Record<string, { name: string; text: string }>>;

/** The id comes from another player's game, so this release may not know it. */
const lookUp = (catalogue: Catalogue, id: string): Catalogue[string] =>
  findById(catalogue, id) ?? { name: 'Unknown', text: '' };

export const difficultyName = (id: string): string => lookUp(DIFFICULTIES, id).name;

/** A lobby option that left and right change. */
export interface LobbyMenuEntry extends MenuEntry {
  description: string;
}

function selectorOf(
  label: string,
  catalogue: Catalogue,
): (id: string, change: (next: string) => void) => LobbyMenuEntry {
  const ids = Object.keys(catalogue);
  return (id, change) => ({
    id: label.toLowerCase(),
    label,
    value: lookUp(catalogue, id).name,
    description: lookUp(catalogue, id).text,
    adjust(by) {
      change(cycleItem(ids, id, by));
      return [];
    },
  });
}

export const gladiatorEntry = selectorOf('Gladiator', GLADIATORS);
export const difficultyEntry = selectorOf('Difficulty', DIFFICULTIES);

function statusOf(
  { ready, present }: LobbySeat,
  index: number,
): Pick<LobbyRosterRow, 'status' | 'tone'> {
  if (index === 0) return { status: 'Host', tone: 'gold' };
  if (!present) return { status: 'Away', tone: 'danger' };
  return ready ? { status: 'Ready', tone: 'accent' } : { status: 'Not ready', tone: 'dim' };
}

/** A player who is ready raises their weapon. */
function figureOf({ gladiator: id, ready, present }: LobbySeat): GladiatorFigure | undefined {
  if (!findById(GLADIATORS, id)) return undefined;
  if (!present) return { id, pose: 'fallen' };
  return { id, pose: ready ? 'won' : 'ready' };
}

function rosterRowOf(
  seat: LobbySeat | undefined,
  index: number,
  isLocal: boolean,
): LobbyRosterRow | null {
  if (!seat) return null;
  return {
    name: seat.name,
    gladiator: lookUp(GLADIATORS, seat.gladiator).name,
    figure: figureOf(seat),
    ...statusOf(seat, index),
    isLocal,
  };
}

/** The list of players. Empty seats have a row too, so the layout stays still as players join. */
export function rosterBlocks(
  { seats, spectators }: Lobby,
  localSeat: number | null,
): ScreenBlock[] {
  const seatRows = Array.from({ length: MAX_PLAYERS }, (_, index) =>
    rosterRowOf(seats[index], index, index === localSeat),
  );
  return [
    { type: 'roster', seatRows },
    { type: 'line', text: spectators > 0 ? `${spectators} watching` : '', tone: 'dim' },
  ];
}
