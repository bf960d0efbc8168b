import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { startReplayRecording } from '@void-gladiator/client/internals';
import { createMatch, type LocalMatch } from '@void-gladiator/game-core';
import { openStore } from '@void-gladiator/persistence';
import { createFileStorage, randomUuid } from '@void-gladiator/persistence/node';
import type { Command } from '@void-gladiator/protocol';
import type { BotFight } from './bot-fights.ts';
import { SCRATCH_FOLDER } from './paths.ts';

interface BenchRecording {
  /** Records a tick, after the match has advanced by these commands. */
  tick(commands: readonly Command[]): void;
  /** Finishes the replay, and returns the path of its file. */
  end(): string;
}

/** Records a match with the client's own code, into an empty data folder on disk. */
export function recordToDisk(match: LocalMatch): BenchRecording {
  const dataFolder = mkdtempSync(join(SCRATCH_FOLDER, 'home-'));
  const store = openStore(createFileStorage(dataFolder), {
    notify: console.error,
    freshId: randomUuid,
    now: () => new Date(),
  });
  const start = { options: match.options, checkpoint: null };
  const recording = startReplayRecording(store, randomUuid(), start, match);
  return {
    tick: recording.tick,
    end() {
      recording.end();
      const [stored] = store.replays.list();
      if (!stored) throw new Error('no replay was stored');
      return join(dataFolder, stored.path);
    },
  };
}

/** Returns the path of a replay file of the fight. */
export function recordFight({ options, ticks }: BotFight): string {
  const match = createMatch(options);
  const recording = recordToDisk(match);
  for (const { commands } of ticks) {
    match.advance(commands);
    recording.tick(commands);
  }
  return recording.end();
}
