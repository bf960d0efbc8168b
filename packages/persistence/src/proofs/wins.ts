import { join } from 'node:path';
import * as v from 'valibot';
import type { Folder } from '../folder.ts';
import { type Format, Text } from '../format.ts';
import { fileStem } from './file-stem.ts';

export const WINS = join('proofs', 'wins');

interface Win {
  /** `packId/levelId`, in small letters. */
  proof: string;
  moves: number;
}

const WIN_FORMAT: Format<Win> = {
  name: 'a solved proof',
  schema: v.object({ proof: Text, moves: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
  migrations: [],
};

/** Each best has a file of its own, so that games which share the folder need no lock. */
export interface Wins {
  bestMoves(packId: string, levelId: string): number | null;
  /** The win holds for this game even if it cannot be written. */
  record(packId: string, levelId: string, moves: number): void;
}

const proofOf = (packId: string, levelId: string): string => `${packId}/${levelId}`.toLowerCase();

export function openWins(folder: Folder): Wins {
  const bests = new Map<string, number>();

  function learn({ proof, moves }: Win): void {
    bests.set(proof, Math.min(moves, bests.get(proof) ?? moves));
  }

  function readWins(stem: string): (Win & { path: string })[] {
    const names = folder
      .list(WINS)
      .filter((name) => name.startsWith(stem) && name.endsWith('.json'));
    return names.flatMap((name) => {
      const path = join(WINS, name);
      const win = folder.load(path, WIN_FORMAT);
      return win ? [{ ...win, path }] : [];
    });
  }

  readWins('').forEach(learn);

  return {
    bestMoves: (packId, levelId) => bests.get(proofOf(packId, levelId)) ?? null,
    record(packId, levelId, moves) {
      const win = { proof: proofOf(packId, levelId), moves };
      const stem = fileStem(win.proof);
      const stored = readWins(stem);
      [...stored, win].forEach(learn);
      if (stored.some((each) => each.moves <= moves)) return;
      if (!folder.write(join(WINS, `${stem}.${moves}.json`), WIN_FORMAT, win)) return;
      for (const { path } of stored) folder.remove(path);
    },
  };
}
