import * as v from 'valibot';
import { type FileFormat, SafeTextSchema } from '../file-format.ts';
import type { VersionedFiles } from '../versioned-files.ts';
import { toFileStem } from './file-stem.ts';
import { readHintedWins } from './hinted-wins.ts';
import { toProofKey } from './proof-key.ts';

export const PROOF_WINS_FOLDER = 'proofs/wins';

interface ProofWin {
  /** `packId/levelId`, in lower case. */
  proof: string;
  moves: number;
}

export const WIN_FORMAT: FileFormat<ProofWin> = {
  name: 'a solved proof',
  schema: v.object({
    proof: SafeTextSchema,
    moves: v.pipe(v.number(), v.integer(), v.minValue(0)),
  }),
  migrations: [],
};

/**
 * The fewest moves in which the player has won each proof without a move hint. Each result has its
 * own file, so games that share the folder need no lock.
 */
export interface ProofWinStore {
  bestMoves(packId: string, levelId: string): number | null;
  /** If the file cannot be written, the win still counts until the game closes. */
  record(packId: string, levelId: string, moves: number): void;
}

function readWins(files: VersionedFiles, namePrefix: string): (ProofWin & { path: string })[] {
  const names = files
    .list(PROOF_WINS_FOLDER)
    .filter((name) => name.startsWith(namePrefix) && name.endsWith('.json'));
  return names.flatMap((name) => {
    const path = `${PROOF_WINS_FOLDER}/${name}`;
    const win = files.load(path, WIN_FORMAT);
    return win ? [{ ...win, path }] : [];
  });
}

/** Wins with a hint count too. */
export function countProofsWon(files: VersionedFiles): Map<string, number> {
  const counts = new Map<string, number>();
  const won = [...readWins(files, '').map(({ proof }) => proof), ...readHintedWins(files)];
  for (const proof of new Set(won)) {
    const [packId = ''] = proof.split('/');
    counts.set(packId, (counts.get(packId) ?? 0) + 1);
  }
  return counts;
}

export function openProofWinStore(files: VersionedFiles): ProofWinStore {
  const bestMovesByProof = new Map<string, number>();

  function updateBest({ proof, moves }: ProofWin): void {
    bestMovesByProof.set(proof, Math.min(moves, bestMovesByProof.get(proof) ?? moves));
  }

  /** Returns whether the disk has this win or a better one. */
  function writeIfBest(win: ProofWin): boolean {
    const stem = toFileStem(win.proof);
    const stored = readWins(files, stem);
    stored.forEach(updateBest);
    if (stored.some(({ moves }) => moves <= win.moves)) return true;
    if (!files.write(`${PROOF_WINS_FOLDER}/${stem}.${win.moves}.json`, WIN_FORMAT, win))
      return false;
    for (const { path } of stored) files.remove(path);
    return true;
  }

  readWins(files, '').forEach(updateBest);

  return {
    bestMoves: (packId, levelId) => bestMovesByProof.get(toProofKey(packId, levelId)) ?? null,
    record(packId, levelId, moves) {
      const win = { proof: toProofKey(packId, levelId), moves };
      updateBest(win);
      files.pendingWrites.attempt(
        `${PROOF_WINS_FOLDER}/${win.proof}/${moves}`,
        WIN_FORMAT.name,
        () => writeIfBest(win),
      );
    },
  };
}
