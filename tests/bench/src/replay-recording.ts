import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { LOOKS } from '@void-gladiator/content';
import { RULES_ID, type LocalMatch } from '@void-gladiator/game-core';
import { openStore } from '@void-gladiator/persistence';
import { createFileStorage, randomUuid } from '@void-gladiator/persistence/node';
import { TICKS_PER_SECOND, type Command } from '@void-gladiator/protocol';
import { createReplayFileWriter, createReplayRecorder } from '@void-gladiator/replay';
import { SCRATCH_FOLDER } from './paths.ts';

/** This must match how often the client flushes a replay, since it decides the file's size. */
const FLUSH_INTERVAL_TICKS = TICKS_PER_SECOND;

interface BenchRecording {
  /** Records a tick, after the match has advanced by these commands. */
  tick(commands: readonly Command[]): void;
  /** Finishes the replay, and returns the path of its file. */
  end(): string;
}

/** Records a match as the client does, into an empty data folder on disk. */
export function startReplayRecording(match: LocalMatch): BenchRecording {
  const dataFolder = mkdtempSync(join(SCRATCH_FOLDER, 'home-'));
  const store = openStore(createFileStorage(dataFolder), {
    notify: console.error,
    freshId: randomUuid,
    now: () => new Date(),
  });
  const { write, flush } = createReplayFileWriter(store.replays.create(randomUuid()));
  const start = { options: match.options, checkpoint: null };
  const recorder = createReplayRecorder({ start, rulesId: RULES_ID, looks: LOOKS, write });
  let ticks = 0;
  return {
    tick(commands) {
      recorder.tick(commands, match);
      if (++ticks % FLUSH_INTERVAL_TICKS === 0) flush();
    },
    end() {
      recorder.end(match.summary());
      flush();
      const [stored] = store.replays.list();
      if (!stored) throw new Error('no replay was stored');
      return join(dataFolder, stored.path);
    },
  };
}
