import { randomUUID } from 'node:crypto';
import { createMatch } from '@void-gladiator/game-core';
import type { Store } from '@void-gladiator/persistence';
import type { Match, CommandSource, RunOptions, SnapshotPublisher } from '@void-gladiator/protocol';
import { startRecording } from '../replays/recording.ts';

export interface HostMatch extends Match {
  /** The id that its replay is kept under. */
  id: string;
  /** Finishes the replay. */
  end(): void;
}

/** The one simulation of a match. It takes in the guests' commands, and gives out every View. */
export function createHostMatch(
  options: RunOptions,
  guests: CommandSource & SnapshotPublisher,
  store: Store,
): HostMatch {
  const id = randomUUID();
  const match = createMatch(options);
  const recording = startRecording(store, id, { options, checkpoint: null }, match);
  return {
    ...match,
    id,
    advance(own) {
      const commands = [...own, ...guests.takeCommands()];
      match.advance(commands);
      guests.publish(match.view());
      recording.tick(commands);
    },
    end: recording.end,
  };
}
