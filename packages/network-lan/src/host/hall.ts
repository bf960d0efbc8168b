// What the host does as guests come, speak and go.
import type { PlayerAction, RunOptions } from '@void-gladiator/protocol';
import type { GuestMessage, HostMessage, JoinMessage } from '@void-gladiator/protocol/wire';
import { lineOf } from '../link/link.ts';
import type { Broadcast } from './broadcast.ts';
import type { Herald } from './herald.ts';
import type { Inbox } from './inbox.ts';
import type { Peer } from './peer.ts';
import { guestsOf, hasFreeSeat, hasRoomToWatch, newGuest } from './roster.ts';
import { reseat, seatOf, type Guest, type Roster } from './roster.ts';

/** All that a host knows. */
export interface Hall {
  roster: Roster;
  /** The ids that a guest may choose from. */
  gladiators: readonly string[];
  broadcast: Broadcast;
  herald: Herald;
  match: { options: RunOptions; paused: boolean; inbox: Inbox } | null;
}

/** Pressed during a pause, these would go off as it ends. */
const DEEDS: readonly PlayerAction['type'][] = ['dash', 'special', 'confirm', 'cancel'];

export function tellAll({ roster }: Hall, message: HostMessage): void {
  const line = lineOf(message);
  for (const { peer } of guestsOf(roster)) peer?.write(line);
}

export function announceLobby({ roster, match, herald }: Hall): void {
  if (!match) reseat(roster);
  herald.announce();
}

export function admit(hall: Hall, peer: Peer, join: JoinMessage): void {
  const { roster, match } = hall;
  if (!hall.gladiators.includes(join.entrant.gladiator)) return peer.dismiss('malformed');
  const returning = guestsOf(roster).find(({ token }) => !join.spectate && token === join.token);
  if (returning) return enter(hall, returning, peer);

  const sits = !match && !join.spectate;
  if (sits && !hasFreeSeat(roster)) return peer.dismiss('seats_full');
  if (!sits && !hasRoomToWatch(roster)) return peer.dismiss('stands_full');
  const guest = newGuest(join);
  (sits ? roster.seated : roster.watching).push(guest);
  enter(hall, guest, peer);
}

function enter(hall: Hall, guest: Guest, peer: Peer): void {
  const { match } = hall;
  const replaced = guest.peer;
  guest.peer = peer;
  replaced?.dismiss('replaced');

  if (guest.wantsSeat) peer.write(lineOf({ type: 'welcome', token: guest.token }));
  if (match) {
    peer.write(lineOf({ type: 'start_match', options: match.options }));
    peer.write(lineOf({ type: 'pause', paused: match.paused }));
    const seat = seatOf(hall.roster, guest);
    // Absence lets go of the keys that the old link held.
    if (seat !== null && replaced) match.inbox.setPresent(seat, false);
    if (seat !== null) match.inbox.setPresent(seat, true);
  } else guest.ready = false;
  announceLobby(hall);
  hall.herald.update([guest]);
  hall.broadcast.add(peer);
}

export function hear(hall: Hall, guest: Guest, peer: Peer, message: GuestMessage): void {
  const { match } = hall;
  const seat = seatOf(hall.roster, guest);
  switch (message.type) {
    case 'choose':
      if (!hall.gladiators.includes(message.entrant.gladiator)) return peer.dismiss('malformed');
      // It may have crossed the start of the match on its way, as a batch may cross the end.
      if (match || seat === null) return;
      guest.entrant = message.entrant;
      guest.ready = message.ready;
      return announceLobby(hall);
    case 'input_batch':
      if (!match || seat === null) return;
      return match.inbox.add(
        seat,
        message.actions.filter(({ type }) => !(match.paused && DEEDS.includes(type))),
      );
    case 'seen':
      return hall.broadcast.noteSeen(peer, message.views);
    case 'join':
      return peer.dismiss('malformed');
    case 'beat':
      return;
  }
}

export function leave(hall: Hall, guest: Guest): void {
  const { roster, match } = hall;
  const seat = seatOf(roster, guest);
  guest.peer = null;
  if (seat === null) roster.watching = roster.watching.filter((other) => other !== guest);
  else match?.inbox.setPresent(seat, false);
  announceLobby(hall);
}
