import { createMatch, type LocalMatch } from '@void-gladiator/game-core';
import type { HostSession, RunOptions } from '@void-gladiator/protocol';
import { startReplayRecording } from '../replays/replay-recording.ts';
import type { Services } from '../services.ts';

export interface HostMatch extends LocalMatch {
  /** The id that the match's replay is stored under. */
  id: string;
  /** Finishes the replay. */
  end(): void;
}

/** Simulates a co-op match. Each tick it adds the guests' commands, and sends them the View. */
export function createHostMatch(
  options: RunOptions,
  session: HostSession,
  { platform, store }: Services,
): HostMatch {
  const id = platform.freshId();
  const match = createMatch(options);
  const recording = startReplayRecording(store, id, { options, checkpoint: null }, match);
  return {
    ...match,
    id,
    advance(ownCommands) {
      const commands = [...ownCommands, ...session.takeCommands()];
      match.advance(commands);
      session.publish(match.view(), match.movements());
      recording.tick(commands);
    },
    end: recording.end,
  };
}
