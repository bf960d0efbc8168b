// What the host's lobby and a guest's have in common.
import { DIFFICULTIES, entryIn, GLADIATORS } from '@void-gladiator/content';
import {
  MAX_PLAYERS,
  type Block,
  type Lobby,
  type RosterRow,
  type SceneRequest,
  type Seat,
} from '@void-gladiator/protocol';
import { cycle, type MenuEntry } from '@void-gladiator/ui';

type Kinds = Readonly<Record<string, { name: string; text: string }>>;

/** An id comes from a peer, so it may be one that this release lacks. */
const kindIn = (kinds: Kinds, id: string): Kinds[string] =>
  entryIn(kinds, id) ?? { name: 'Unknown', text: '' };

export const difficultyName = (id: string): string => kindIn(DIFFICULTIES, id).name;

export interface Choice extends MenuEntry<SceneRequest> {
  about: string;
}

function choiceOf(
  label: string,
  kinds: Kinds,
): (id: string, change: (next: string) => void) => Choice {
  const ids = Object.keys(kinds);
  return (id, change) => ({
    id: label.toLowerCase(),
    label,
    value: kindIn(kinds, id).name,
    about: kindIn(kinds, id).text,
    adjust(by) {
      change(cycle(ids, id, by));
      return [];
    },
  });
}

export const gladiatorChoice = choiceOf('Gladiator', GLADIATORS);
export const difficultyChoice = choiceOf('Difficulty', DIFFICULTIES);

function statusOf({ ready, present }: Seat, index: number): Pick<RosterRow, 'status' | 'tone'> {
  if (index === 0) return { status: 'Host', tone: 'gold' };
  if (!present) return { status: 'Away', tone: 'danger' };
  return ready ? { status: 'Ready', tone: 'accent' } : { status: 'Not ready', tone: 'dim' };
}

function placeOf(seat: Seat | undefined, index: number, isLocal: boolean): RosterRow | null {
  if (!seat) return null;
  return {
    name: seat.name,
    gladiator: kindIn(GLADIATORS, seat.gladiator).name,
    ...statusOf(seat, index),
    isLocal,
  };
}

/** Every place has its row, so that nothing moves as players come and go. */
export function rosterBlocks({ seats, spectators }: Lobby, localSeat: number | null): Block[] {
  const places = Array.from({ length: MAX_PLAYERS }, (_, index) =>
    placeOf(seats[index], index, index === localSeat),
  );
  return [
    { type: 'roster', places },
    { type: 'line', text: spectators > 0 ? `${spectators} watching` : '', tone: 'dim' },
  ];
}
