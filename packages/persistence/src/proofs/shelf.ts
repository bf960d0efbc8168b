import { join } from 'node:path';
import * as v from 'valibot';
import type { Format } from '../format.ts';
import type { Store } from '../store.ts';
import { fileStem } from './file-stem.ts';
import { openWins, WINS, type Wins } from './wins.ts';

const PROOFS = 'proofs';
const PACKS = join(PROOFS, 'packs');
const SHARED = join(PROOFS, 'shared');
const DRAFT = join(PROOFS, 'draft.json');

const packFormat = (name: string): Format<{ pack: unknown }> => ({
  name,
  schema: v.object({ pack: v.unknown() }),
  migrations: [],
  // Room for the largest pack, once it is indented.
  largestMib: 16,
});

const PACK_FORMAT = packFormat('a pack of proofs');
const DRAFT_FORMAT = packFormat('a Workshop draft');

export interface StoredPack {
  source: unknown;
  /** Tells the player why it is not in the Index. */
  passOver(cause: string): void;
}

export interface ProofShelf {
  wins: Wins;
  /** Reads the folder each time. */
  packs(): StoredPack[];
  /** Replaces the pack with the same id. Returns whether it was written. */
  install(id: string, source: unknown): boolean;
  /** `null` if there is none. */
  draft(): unknown;
  /** The draft holds for this game even if it cannot be written. */
  saveDraft(source: unknown): void;
  /** Gives the file that now holds the code, or `null`. */
  keepCode(id: string, code: string): string | null;
}

export function openProofShelf({ folder }: Store): ProofShelf {
  for (const subfolder of [PROOFS, PACKS, WINS]) folder.sweep(subfolder);
  let draft: { pack: unknown } | undefined;

  function readPack(name: string): StoredPack[] {
    const path = join(PACKS, name);
    const stored = folder.load(path, PACK_FORMAT);
    if (!stored) return [];
    return [{ source: stored.pack, passOver: (cause) => folder.passOver(path, cause) }];
  }

  return {
    wins: openWins(folder),
    packs: () =>
      folder
        .list(PACKS)
        .filter((name) => name.endsWith('.json'))
        .flatMap(readPack),
    install: (id, pack) => folder.write(join(PACKS, `${fileStem(id)}.json`), PACK_FORMAT, { pack }),
    draft: () => (draft ??= folder.load(DRAFT, DRAFT_FORMAT) ?? { pack: null }).pack,
    saveDraft(pack) {
      draft = { pack };
      folder.jot(DRAFT, DRAFT_FORMAT, draft);
    },
    keepCode: (id, code) => folder.hand(join(SHARED, `${fileStem(id)}.txt`), `${code}\n`),
  };
}
