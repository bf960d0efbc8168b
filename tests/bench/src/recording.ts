import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { LOOKS } from '@void-gladiator/content';
import { RULES_ID, type LocalBout } from '@void-gladiator/game-core';
import { openStore } from '@void-gladiator/persistence';
import { TICKS_PER_SECOND, type Command } from '@void-gladiator/protocol';
import { createRecorder } from '@void-gladiator/replay';
import { SCRATCH } from './paths.ts';

/** As in the app's replays/recording.ts. */
const FLUSH_TICKS = TICKS_PER_SECOND;

interface Recording {
  tick(commands: readonly Command[]): void;
  /** Returns the path of the finished file. */
  end(): string;
}

/** Records a bout as the game does: compressed, into a data folder. */
export function startRecording(bout: LocalBout): Recording {
  const { replays } = openStore(mkdtempSync(join(SCRATCH, 'home-')), console.error);
  const { write, flush } = replays.create(crypto.randomUUID(), new Date());
  const start = { options: bout.options, checkpoint: null };
  const recorder = createRecorder({ start, rulesId: RULES_ID, looks: LOOKS, write });
  let ticks = 0;
  return {
    tick(commands) {
      recorder.tick(commands, bout);
      if (++ticks % FLUSH_TICKS === 0) flush();
    },
    end() {
      recorder.end(bout.summary());
      flush();
      const [stored] = replays.list();
      if (!stored) throw new Error('no replay was stored');
      return stored.file;
    },
  };
}
