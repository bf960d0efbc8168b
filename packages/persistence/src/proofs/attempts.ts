// The proofs that the player has left half-done, one file for each.
import type { VersionedFiles } from '../versioned-files.ts';
import { toFileStem } from './file-stem.ts';
import { ATTEMPT_FORMAT, type StoredAttempt } from './formats.ts';
import { toProofKey } from './proof-key.ts';

export const ATTEMPTS_FOLDER = 'proofs/attempts';

export interface AttemptStore {
  load(packId: string, levelId: string): StoredAttempt | null;
  /**
   * Stores an attempt, or deletes it if it is `null`. This is cheap enough for every move: on a
   * disk, the file is not changed until `flush` is called or the game closes.
   */
  save(packId: string, levelId: string, attempt: StoredAttempt | null): void;
  flush(): void;
}

function readAttempts(files: VersionedFiles): Map<string, StoredAttempt> {
  const stored = files
    .list(ATTEMPTS_FOLDER)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => files.load(`${ATTEMPTS_FOLDER}/${name}`, ATTEMPT_FORMAT) ?? []);
  return new Map(stored.map(({ proof, ...attempt }) => [proof, attempt]));
}

export function openAttemptStore(files: VersionedFiles): AttemptStore {
  const attempts = readAttempts(files);
  const unwritten = new Set<string>();
  const pathOf = (proof: string): string => `${ATTEMPTS_FOLDER}/${toFileStem(proof)}.json`;

  function write(proof: string): boolean {
    const path = pathOf(proof);
    const attempt = attempts.get(proof);
    unwritten.delete(proof);
    if (attempt) return files.writeWithoutSync(path, ATTEMPT_FORMAT, { proof, ...attempt });
    // A file from a newer release is left alone.
    return files.read(path, ATTEMPT_FORMAT).kind !== 'valid' || files.remove(path);
  }

  function flush(): void {
    for (const proof of unwritten)
      files.pendingWrites.attempt(pathOf(proof), ATTEMPT_FORMAT.name, () => write(proof));
  }

  return {
    load: (packId, levelId) => attempts.get(toProofKey(packId, levelId)) ?? null,
    save(packId, levelId, attempt) {
      const proof = toProofKey(packId, levelId);
      if (attempt) attempts.set(proof, attempt);
      else attempts.delete(proof);
      unwritten.add(proof);
      files.pendingWrites.defer(pathOf(proof), ATTEMPT_FORMAT.name, () => write(proof));
      // A browser batches its writes by itself, and may end a hidden page without warning.
      if (files.writesBehind) flush();
    },
    flush,
  };
}
