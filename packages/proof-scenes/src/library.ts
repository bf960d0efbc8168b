import type { Pack, PackResult } from '@void-gladiator/proof-core';

/** All that the scenes need of the world outside. The app supplies it. */
export interface ProofLibrary {
  /** The built-in worlds, then the installed packs. */
  packs(): readonly Pack[];
  /** The fewest moves that the player has won in; `null` until they have. */
  bestMoves(packId: string, levelId: string): number | null;
  recordWin(packId: string, levelId: string, moves: number): void;
  /** Takes a file's name or a share code, and installs nothing. */
  read(fileOrCode: string): PackResult;
  /** Replaces an installed pack with the same id. Gives why it could not, or `null`. */
  install(pack: Pack): string | null;
  /** `file` is where the code was also written; `null` if it could not be. */
  share(pack: Pack): { code: string; file: string | null };
  /** The Workshop's draft, as a pack's JSON; `null` if there is none. */
  draft(): unknown;
  saveDraft(source: unknown): void;
  /** Milliseconds, by which a search keeps within a tick. */
  now(): number;
}
