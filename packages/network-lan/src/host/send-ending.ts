import type { MatchEnding } from '@void-gladiator/protocol';
import { MAX_REPLAY_COPY_BYTES } from '@void-gladiator/protocol/wire';
import { sendToAllGuests, type HostState } from './host-state.ts';
import { listGuests } from './roster.ts';

/** Tells the connected guests how the match ended, and starts to send them its replay. */
export function sendEnding(state: HostState, { summary, tallies, replay }: MatchEnding): void {
  const file = replay && replay.length <= MAX_REPLAY_COPY_BYTES ? replay : new Uint8Array();
  sendToAllGuests(state, { type: 'match_end', summary, tallies, replayBytes: file.length });
  const connections = listGuests(state.roster).flatMap(({ connection }) => connection ?? []);
  state.replaySender.start(file, connections);
}
