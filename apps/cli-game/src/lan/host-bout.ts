import { randomUUID } from 'node:crypto';
import { createBout } from '@void-gladiator/game-core';
import type { Store } from '@void-gladiator/persistence';
import type { Bout, CommandSource, RunOptions, SnapshotPublisher } from '@void-gladiator/protocol';
import { startRecording } from '../replays/recording.ts';

export interface HostBout extends Bout {
  /** The id that its replay is kept under. */
  id: string;
  /** Finishes the replay. */
  end(): void;
}

/** The one simulation of a match. It takes in the guests' commands, and gives out every View. */
export function createHostBout(
  options: RunOptions,
  guests: CommandSource & SnapshotPublisher,
  store: Store,
): HostBout {
  const id = randomUUID();
  const bout = createBout(options);
  const recording = startRecording(store, id, { options, checkpoint: null }, bout);
  return {
    ...bout,
    id,
    advance(own) {
      const commands = [...own, ...guests.takeCommands()];
      bout.advance(commands);
      guests.publish(bout.view());
      recording.tick(commands);
    },
    end: recording.end,
  };
}
