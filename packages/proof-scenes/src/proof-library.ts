import type { Pack, PackResult, SessionSnapshot } from '@void-gladiator/proof-core';
import type { Announcement } from '@void-gladiator/protocol';

export interface StoredAttempt {
  snapshot: SessionSnapshot;
  usedMoveHint: boolean;
  /** A hash of the level that the snapshot was taken on. */
  fingerprint: string;
}

/** The proofs that were left half-done. */
export interface AttemptLibrary {
  load(packId: string, levelId: string): StoredAttempt | null;
  /** `null` deletes it. The disk is changed at the next `flush`, or when the game closes. */
  save(packId: string, levelId: string, attempt: StoredAttempt | null): void;
  flush(): void;
}

/** How a pack is shared on a platform that has links. */
export interface PackLinks {
  toUrl(pack: Pack): string;
  /** Resolves to whether the link reached the clipboard. */
  copy(url: string): Promise<boolean>;
  /** Gives the player the pack's JSON, as a file. */
  download(pack: Pack): void;
}

/** The storage, files and clock that the Proofs screens need. The client implements it. */
export interface ProofLibrary {
  /** The built-in worlds, then the installed packs. */
  packs(): readonly Pack[];
  /** The fewest moves that the player has won the level in without a move hint, or `null`. */
  bestMoves(packId: string, levelId: string): number | null;
  recordWin(packId: string, levelId: string, moves: number): void;
  /** Whether the player has won the level with a move hint, which solves it but earns no star. */
  hasHintedWin(packId: string, levelId: string): boolean;
  recordHintedWin(packId: string, levelId: string): void;
  attempts: AttemptLibrary;
  /** The feat that the player has earned by finishing this world, if any. */
  findWorldFeat(packId: string): Announcement | null;
  /** Reads a pack from a file name or a share code, without installing it. */
  readPack(fileOrCode: string): PackResult;
  /** Asks the player for a file, whose preview the client then opens. Absent where files are named. */
  pickFile?(): void;
  /** Adds the pack, replacing any with the same id. Returns an error message, or `null`. */
  install(pack: Pack): string | null;
  /**
   * Makes the pack's share code. `file` is where the code was saved, or `null` if saving failed.
   */
  share(pack: Pack): { code: string; file: string | null };
  /** If the platform has links, Share uses these in place of `share`. */
  links?: PackLinks;
  /** The Workshop's stored draft, as a pack's JSON, or `null` if there is none. */
  loadDraft(): unknown;
  saveDraft(source: unknown): void;
  /** A clock, used to limit how long the solver runs in one tick. */
  nowMs(): number;
}
