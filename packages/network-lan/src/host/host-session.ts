import type { PlayerSetup, HostSession } from '@void-gladiator/protocol';
import type { Clock } from '../link/clock.ts';
import type { Transport } from '../link/transport.ts';
import { createBroadcast } from './broadcast.ts';
import { createGate } from './gate.ts';
import { admit, announceLobby, hear, leave, tellAll, type Hall } from './hall.ts';
import { createHerald } from './herald.ts';
import { createInbox } from './inbox.ts';
import { openPeer, type Peer, type PeerListener } from './peer.ts';
import { guestsOf, lobbyOf, reseat, type Guest } from './roster.ts';

export interface HostOptions {
  entrant: PlayerSetup;
  difficulty: string;
  /** The ids that a guest may choose from. */
  gladiators: readonly string[];
  /** A guest with other rules has other looks too, and is turned away. */
  rulesId: string;
  code: string;
  clock: Clock;
}

export function createHostSession(
  options: HostOptions,
): HostSession & { accept(transport: Transport): void } {
  const { entrant, difficulty, gladiators, clock } = options;
  const roster: Hall['roster'] = { host: entrant, difficulty, seated: [], watching: [] };
  const herald = createHerald(roster, clock);
  const hall: Hall = { roster, gladiators, herald, broadcast: createBroadcast(), match: null };
  const gate = createGate(options, (peer, join) => admit(hall, peer, join));
  const guestAt = (peer: Peer): Guest | undefined =>
    guestsOf(roster).find((guest) => guest.peer === peer);

  const listener: PeerListener = {
    message(peer, message) {
      const guest = guestAt(peer);
      if (guest) hear(hall, guest, peer, message);
      else gate.hear(peer, message);
    },
    gone(peer) {
      gate.forget(peer);
      hall.broadcast.remove(peer);
      const guest = guestAt(peer);
      if (guest) leave(hall, guest);
    },
  };

  return {
    accept: (transport) => gate.arrive(openPeer(transport, clock, listener)),
    lobby: () => lobbyOf(roster),
    choose(host, difficulty) {
      Object.assign(roster, { host, difficulty });
      announceLobby(hall);
    },
    startMatch(options) {
      herald.update(guestsOf(roster));
      hall.match = { options, paused: false, inbox: createInbox() };
      tellAll(hall, { type: 'start_match', options });
    },
    takeCommands: () => hall.match?.inbox.take() ?? [],
    publish(view) {
      if (hall.match) hall.broadcast.publish(view);
    },
    setPaused(paused) {
      if (!hall.match || hall.match.paused === paused) return;
      hall.match.paused = paused;
      tellAll(hall, { type: 'pause', paused });
    },
    endMatch(summary) {
      if (!hall.match) return;
      hall.match = null;
      hall.broadcast.finish();
      tellAll(hall, { type: 'match_end', summary });
      for (const guest of roster.seated) guest.ready = false;
      reseat(roster);
      herald.update(guestsOf(roster));
    },
    close() {
      gate.close();
      herald.stop();
      const guests = guestsOf(roster);
      Object.assign(roster, { seated: [], watching: [] });
      for (const { peer } of guests) peer?.dismiss('closed');
    },
  };
}
