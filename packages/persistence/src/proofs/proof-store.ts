import type { Store } from '../store.ts';
import { ATTEMPTS_FOLDER, openAttemptStore, type AttemptStore } from './attempts.ts';
import { toFileStem } from './file-stem.ts';
import { DRAFT_FORMAT, PACK_FORMAT } from './formats.ts';
import { HINTED_WINS_FOLDER, openHintedWinStore, type HintedWinStore } from './hinted-wins.ts';
import { openProofWinStore, PROOF_WINS_FOLDER, type ProofWinStore } from './wins.ts';

const PROOFS_FOLDER = 'proofs';
const PACKS_FOLDER = 'proofs/packs';
const SHARE_CODES_FOLDER = 'proofs/shared';
const DRAFT_PATH = 'proofs/draft.json';
const FOLDERS = [
  PROOFS_FOLDER,
  PACKS_FOLDER,
  PROOF_WINS_FOLDER,
  HINTED_WINS_FOLDER,
  ATTEMPTS_FOLDER,
  SHARE_CODES_FOLDER,
];

export interface StoredPack {
  /** The pack's JSON, not yet validated. */
  source: unknown;
  /** Tells the player why this pack is left out of the Index. */
  warnUnused(cause: string): void;
}

/** The stored data of Proofs: wins, attempts, installed packs, the Workshop's draft and share codes. */
export interface ProofStore {
  wins: ProofWinStore;
  hintedWins: HintedWinStore;
  attempts: AttemptStore;
  /** Reads the installed packs again on each call. */
  listPacks(): StoredPack[];
  /** Stores a pack, in place of any with the same id. Returns whether it was written. */
  installPack(id: string, source: unknown): boolean;
  /** Returns the Workshop's draft, or `null` if there is none. */
  loadDraft(): unknown;
  /** If the file cannot be written, `loadDraft` still returns the draft until the game closes. */
  saveDraft(source: unknown): void;
  /** Writes a pack's share code to a text file. Returns the file's path to show, or `null` on failure. */
  exportShareCode(id: string, code: string): string | null;
}

export function openProofStore({ files }: Store): ProofStore {
  for (const folder of FOLDERS) files.removeUnfinishedWrites(folder);
  let draft: { pack: unknown } | undefined;

  function readPack(name: string): StoredPack[] {
    const path = `${PACKS_FOLDER}/${name}`;
    const stored = files.load(path, PACK_FORMAT);
    if (!stored) return [];
    return [{ source: stored.pack, warnUnused: (cause) => files.warnUnused(path, cause) }];
  }

  return {
    wins: openProofWinStore(files),
    hintedWins: openHintedWinStore(files),
    attempts: openAttemptStore(files),
    listPacks: () =>
      files
        .list(PACKS_FOLDER)
        .filter((name) => name.endsWith('.json'))
        .flatMap(readPack),
    installPack: (id, pack) =>
      files.write(`${PACKS_FOLDER}/${toFileStem(id)}.json`, PACK_FORMAT, { pack }),
    loadDraft: () => (draft ??= files.load(DRAFT_PATH, DRAFT_FORMAT) ?? { pack: null }).pack,
    saveDraft(pack) {
      draft = { pack };
      files.pendingWrites.attempt(DRAFT_PATH, DRAFT_FORMAT.name, () =>
        files.writeWithoutSync(DRAFT_PATH, DRAFT_FORMAT, { pack }),
      );
    },
    exportShareCode: (id, code) =>
      files.exportText(`${SHARE_CODES_FOLDER}/${toFileStem(id)}.txt`, `${code}\n`),
  };
}
