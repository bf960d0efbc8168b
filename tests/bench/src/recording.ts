import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { LocalMatch } from '@void-gladiator/game-core';
import { openStore } from '@void-gladiator/persistence';
import type { Command } from '@void-gladiator/protocol';
// eslint-disable-next-line @nx/enforce-module-boundaries -- the app exports nothing, and this is the code to be timed.
import { startRecording as recordInto } from '../../../apps/cli-game/src/replays/recording.ts';
import { SCRATCH } from './paths.ts';

interface Recording {
  tick(commands: readonly Command[]): void;
  /** Returns the path of the finished file. */
  end(): string;
}

/** The game's own recording, into an empty data folder. */
export function startRecording(match: LocalMatch): Recording {
  const store = openStore(mkdtempSync(join(SCRATCH, 'home-')), console.error);
  const start = { options: match.options, checkpoint: null };
  const { tick, end } = recordInto(store, crypto.randomUUID(), start, match);
  return {
    tick,
    end() {
      end();
      const [stored] = store.replays.list();
      if (!stored) throw new Error('no replay was stored');
      return stored.file;
    },
  };
}
