// A race that can be saved keeps a copy of its ghost, since the original may be moved or deleted.
import type { Store } from '@void-gladiator/persistence';
import type { Ghost, Scene } from '@void-gladiator/protocol';
import { generateRunFile, ReplayError, type RecordedRun } from '@void-gladiator/replay';
import { loadRunFile } from '../replays/load-replay.ts';
import { tryLoadRun } from '../replays/try-load-run.ts';
import { createMessageScene, literalText } from '../scenes/message-scene.ts';
import type { Services } from '../services.ts';
import { readGhostOptions } from './ghost-options.ts';
import { identifyGhost } from './ghost-result.ts';
import { createGhost } from './race.ts';

export interface GhostCopier {
  /** Compresses a little more of the ghost. Calling it before the race shortens the wait at its start. */
  prepare(): void;
  /** Does nothing for a run that is not saved, or that has its ghost already. */
  keep(runId: string): void;
}

export function createGhostCopier(store: Store, run: RecordedRun): GhostCopier {
  const steps = generateRunFile({ ...run, player: identifyGhost(run).name });
  const parts: Uint8Array[] = [];

  /** Returns whether there is more to do. A ghost that is too long for one file gives no parts. */
  function prepare(): boolean {
    try {
      const step = steps.next();
      if (!step.done) parts.push(step.value.bytes);
      return !step.done;
    } catch (error) {
      if (error instanceof ReplayError) return false;
      throw error;
    }
  }

  return {
    prepare,
    keep(runId) {
      if (store.ghosts.has(runId) || !store.savedRuns.list().some(({ id }) => id === runId)) return;
      while (prepare());
      if (parts.length > 0) store.ghosts.save(runId, parts);
    },
  };
}

/** The ghost of a saved race, or a screen that says why the run has to go on without it. */
type SavedGhost = { ok: true; ghost: Ghost } | { ok: false; message: Scene };

const withoutGhost = (reason: string): SavedGhost => ({
  ok: false,
  message: createMessageScene('No ghost', [
    literalText(reason),
    { type: 'gap' },
    literalText('Your run goes on without it.', 'dim'),
  ]),
});

export function loadSavedGhost({ store, platform }: Services, runId: string): SavedGhost {
  const loaded = tryLoadRun(() => loadRunFile((maxBytes) => store.ghosts.read(runId, maxBytes)));
  if (!loaded.ok) return withoutGhost(loaded.fault);
  const run = loaded.value;
  const options = readGhostOptions(run, platform.now());
  if (!options.ok) return withoutGhost(options.fault);
  return { ok: true, ghost: createGhost(run, options.value, createGhostCopier(store, run).keep) };
}
