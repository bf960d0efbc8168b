import * as v from 'valibot';
import { type FileFormat, SafeTextSchema } from './file-format.ts';
import type { VersionedFiles } from './versioned-files.ts';

export const REJOIN_TOKENS_FOLDER = 'seats';
/** `OWNER.json`, with the owner id of the game that holds the token or last held it. */
const TOKEN_FILE_NAME = /^([1-9]\d*)\.json$/;
/** The number of tokens that are kept, not counting those that other running games hold. */
const MAX_KEPT_TOKENS = 8;

/** The address of a co-op host, and the name under which the player joined it. */
export interface HostAddressAndGuestName {
  address: string;
  name: string;
}

interface StoredToken extends HostAddressAndGuestName {
  token: string;
  savedAt: string;
}

const TOKEN_FORMAT: FileFormat<StoredToken> = {
  name: 'a place in a co-op game',
  schema: v.object({
    address: SafeTextSchema,
    name: SafeTextSchema,
    token: SafeTextSchema,
    savedAt: v.pipe(v.string(), v.isoTimestamp()),
  }),
  migrations: [],
};

/** The tokens with which a guest rejoins a co-op game. A game claims a token by renaming its file. */
export interface RejoinTokenStore {
  /** Returns the latest token for this address and name that no other running game holds. */
  claim(guest: HostAddressAndGuestName): string | null;
  save(guest: HostAddressAndGuestName, token: string): void;
}

const isSameText = (a: string, b: string): boolean =>
  a.trim().toLowerCase() === b.trim().toLowerCase();

export function openRejoinTokenStore(files: VersionedFiles, now: () => Date): RejoinTokenStore {
  const ownPath = (): string => `${REJOIN_TOKENS_FOLDER}/${files.ownerId}.json`;

  /** Returns the tokens that no other running game holds, newest first. */
  function listClaimable(): (StoredToken & { path: string })[] {
    const tokens = files.list(REJOIN_TOKENS_FOLDER).flatMap((name) => {
      const ownerId = TOKEN_FILE_NAME.exec(name)?.[1];
      const path = `${REJOIN_TOKENS_FOLDER}/${name}`;
      if (!ownerId || files.isOtherOwnerRunning(Number(ownerId))) return [];
      const stored = files.load(path, TOKEN_FORMAT);
      return stored ? [{ ...stored, path }] : [];
    });
    return tokens.sort((a, b) => Date.parse(b.savedAt) - Date.parse(a.savedAt));
  }

  return {
    claim(guest) {
      const matching = listClaimable().filter(
        ({ address, name }) => isSameText(address, guest.address) && isSameText(name, guest.name),
      );
      return matching.find(({ path }) => files.rename(path, ownPath()))?.token ?? null;
    },
    save({ address, name }, token) {
      for (const { path } of listClaimable().slice(MAX_KEPT_TOKENS - 1)) files.remove(path);
      const savedAt = now().toISOString();
      files.writeWithoutSync(ownPath(), TOKEN_FORMAT, { address, name, token, savedAt });
    },
  };
}
