// Wins that used a move hint. They have a folder of their own, because an older release would give
// a star for any file in `wins`, and would keep that file in place of a later win without a hint.
import * as v from 'valibot';
import { type FileFormat, SafeTextSchema } from '../file-format.ts';
import type { VersionedFiles } from '../versioned-files.ts';
import { toFileStem } from './file-stem.ts';
import { toProofKey } from './proof-key.ts';

export const HINTED_WINS_FOLDER = 'proofs/hinted-wins';

export const HINTED_WIN_FORMAT: FileFormat<{ proof: string }> = {
  name: 'a proof solved with a hint',
  schema: v.object({ proof: SafeTextSchema }),
  migrations: [],
};

export interface HintedWinStore {
  has(packId: string, levelId: string): boolean;
  /** If the file cannot be written, the win still counts until the game closes. */
  record(packId: string, levelId: string): void;
}

/** Returns the key of each proof that was won with a hint. */
export const readHintedWins = (files: VersionedFiles): string[] =>
  files
    .list(HINTED_WINS_FOLDER)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => files.load(`${HINTED_WINS_FOLDER}/${name}`, HINTED_WIN_FORMAT)?.proof ?? []);

export function openHintedWinStore(files: VersionedFiles): HintedWinStore {
  const proofs = new Set(readHintedWins(files));
  return {
    has: (packId, levelId) => proofs.has(toProofKey(packId, levelId)),
    record(packId, levelId) {
      const proof = toProofKey(packId, levelId);
      const path = `${HINTED_WINS_FOLDER}/${toFileStem(proof)}.json`;
      proofs.add(proof);
      files.pendingWrites.attempt(path, HINTED_WIN_FORMAT.name, () =>
        files.write(path, HINTED_WIN_FORMAT, { proof }),
      );
    },
  };
}
