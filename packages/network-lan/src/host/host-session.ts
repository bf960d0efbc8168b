import type { HostSession, PlayerSetup } from '@void-gladiator/protocol';
import type { LanPlatform } from '../lan-platform.ts';
import type { Transport } from '../network/transport.ts';
import { createCommandQueue } from './command-queue.ts';
import {
  openGuestConnection,
  type GuestConnection,
  type GuestConnectionHandlers,
} from './guest-connection.ts';
import { admitGuest, handleGuestDisconnect, handleGuestMessage } from './guest-events.ts';
import { createHandshakeQueue } from './handshake.ts';
import { refreshLobby, sendToAllGuests, type HostState } from './host-state.ts';
import { createLobbyBroadcaster } from './lobby-broadcaster.ts';
import {
  buildLobby,
  findSeat,
  listGuests,
  reassignSeats,
  type Guest,
  type Roster,
} from './roster.ts';
import { createSeatHolds } from './seat-holds.ts';
import { sendEnding } from './send-ending.ts';
import { createReplaySender } from './replay-sender.ts';
import { createViewBroadcaster } from './view-broadcaster.ts';

export interface HostSessionOptions {
  /** The host's own name and gladiator. */
  player: PlayerSetup;
  difficulty: string;
  /** The gladiators that a guest may choose from. */
  gladiatorIds: readonly string[];
  /**
   * The id of this release's game rules. A guest with a different id is refused, since their game
   * may draw the match differently.
   */
  rulesId: string;
  /** The join code that guests must give. */
  code: string;
}

/** Creates the host's side of a game. Pass each incoming connection to `accept`. */
export function createHostSession(
  options: HostSessionOptions,
  platform: Pick<LanPlatform, 'clock' | 'freshId'>,
): HostSession & { accept(transport: Transport): void } {
  const { player, difficulty, gladiatorIds } = options;
  const { clock } = platform;
  const roster: Roster = { host: player, difficulty, seated: [], spectators: [] };
  const lobbyBroadcaster = createLobbyBroadcaster(roster, clock);
  const viewBroadcaster = createViewBroadcaster();
  const state: HostState = {
    roster,
    gladiatorIds,
    lobbyBroadcaster,
    viewBroadcaster,
    replaySender: createReplaySender(),
    seatHolds: createSeatHolds(clock, () => refreshLobby(state)),
    createRejoinToken: () => platform.freshId(),
    match: null,
    finishedMatch: null,
  };
  const handshake = createHandshakeQueue(options, clock, (connection, join) =>
    admitGuest(state, connection, join),
  );
  const findGuest = (connection: GuestConnection): Guest | undefined =>
    listGuests(roster).find((guest) => guest.connection === connection);

  const handlers: GuestConnectionHandlers = {
    onMessage(connection, message) {
      const guest = findGuest(connection);
      if (guest) handleGuestMessage(state, guest, connection, message);
      else handshake.handleMessage(connection, message);
    },
    onClose(connection) {
      handshake.remove(connection);
      viewBroadcaster.remove(connection);
      const guest = findGuest(connection);
      if (guest) handleGuestDisconnect(state, guest);
    },
  };

  return {
    accept: (transport) => handshake.add(openGuestConnection(transport, clock, handlers)),
    lobby: () => buildLobby(roster),
    choose(host, difficulty) {
      Object.assign(roster, { host, difficulty });
      refreshLobby(state);
    },
    startMatch(options) {
      lobbyBroadcaster.sendNow(listGuests(roster));
      state.finishedMatch = null;
      state.seatHolds.cancelAll();
      const commandQueue = createCommandQueue();
      for (const [seat, { present }] of buildLobby(roster).seats.entries())
        if (!present) commandQueue.addPresence(seat, false);
      state.match = { options, paused: false, commandQueue };
      sendToAllGuests(state, { type: 'start_match', options });
    },
    takeCommands: () => state.match?.commandQueue.takeTick() ?? [],
    publish(view, movements = []) {
      if (!state.match) return;
      const { commandQueue } = state.match;
      viewBroadcaster.publish(view, (connection) => {
        const guest = findGuest(connection);
        const seat = guest ? findSeat(roster, guest) : null;
        const movement = seat === null ? undefined : movements[seat];
        if (seat === null || !movement) return null;
        return { inputs: commandQueue.lastTakenInput(seat), movement };
      });
    },
    setPaused(paused) {
      if (!state.match || state.match.paused === paused) return;
      state.match.paused = paused;
      sendToAllGuests(state, { type: 'pause', paused });
    },
    endMatch(ending) {
      if (!state.match) return;
      const { options } = state.match;
      state.match = null;
      sendEnding(state, { options, view: viewBroadcaster.endStream() }, ending);
      for (const guest of roster.seated) guest.ready = false;
      reassignSeats(roster);
      lobbyBroadcaster.sendNow(listGuests(roster));
    },
    close() {
      handshake.close();
      lobbyBroadcaster.stop();
      state.seatHolds.cancelAll();
      const guests = listGuests(roster);
      roster.seated = [];
      roster.spectators = [];
      for (const { connection } of guests) connection?.disconnect('closed');
    },
  };
}
