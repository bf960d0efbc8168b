import { concatBytes } from '@noble/hashes/utils.js';
import { type FileReadResult, tryReadFile } from './file-read-result.ts';
import type { Storage } from './storage.ts';
import type { VersionedFiles } from './versioned-files.ts';

export const GHOSTS_FOLDER = 'ghosts';
export const GHOST_FILE_NAME = /^([\w-]+)\.vgr$/;

/** The ghost of each saved race, as an exported `.vgr` that is named after the saved run. */
export interface GhostFolder {
  has(runId: string): boolean;
  read(runId: string, maxBytes: number): FileReadResult;
  /** The file is these parts, joined. */
  save(runId: string, parts: readonly Uint8Array[]): void;
  remove(runId: string): void;
  /** Deletes the ghosts of all other runs, which a killed game may have left. */
  prune(keptRunIds: readonly string[]): void;
}

export function openGhostFolder(storage: Storage, files: VersionedFiles): GhostFolder {
  const pathOf = (runId: string): string => `${GHOSTS_FOLDER}/${runId}.vgr`;
  const listRunIds = (): string[] =>
    files.list(GHOSTS_FOLDER).flatMap((name) => GHOST_FILE_NAME.exec(name)?.[1] ?? []);

  const has = (runId: string): boolean => listRunIds().includes(runId);

  return {
    has,
    read(runId, maxBytes) {
      const path = pathOf(runId);
      return tryReadFile(storage.displayName(path), maxBytes, () => storage.read(path, maxBytes));
    },
    save: (runId, parts) => void files.writeBytes(pathOf(runId), concatBytes(...parts)),
    remove(runId) {
      if (has(runId)) files.remove(pathOf(runId));
    },
    prune(keptRunIds) {
      for (const runId of listRunIds())
        if (!keptRunIds.includes(runId)) files.remove(pathOf(runId));
    },
  };
}
