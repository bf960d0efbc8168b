import type { RejoinTokens } from '@void-gladiator/protocol';
import * as v from 'valibot';
import { type FileFormat, SafeTextSchema } from './file-format.ts';
import type { VersionedFiles } from './versioned-files.ts';

export const REJOIN_TOKENS_FOLDER = 'seats';
/**
 * `OWNER.json`, with the owner id of the game that holds the token or last held it, or
 * `OWNER-TIME.json` once that game has moved on to another token.
 */
const TOKEN_FILE_NAME = /^([1-9]\d*)(-\d+)?\.json$/;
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

interface TokenFile extends StoredToken {
  path: string;
  /** Whether another running game holds the token. */
  isHeldElsewhere: boolean;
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
  /**
   * Returns the tokens of this name, and claims one that was issued at any of `addresses`, which
   * are spellings of one address. A game's own token is preferred, and then the latest.
   */
  claim(name: string, addresses: readonly string[]): RejoinTokens;
  save(guest: HostAddressAndGuestName, token: string): void;
}

const isSameText = (a: string, b: string): boolean =>
  a.trim().toLowerCase() === b.trim().toLowerCase();

export function openRejoinTokenStore(files: VersionedFiles, now: () => Date): RejoinTokenStore {
  const ownPath = (): string => `${REJOIN_TOKENS_FOLDER}/${files.ownerId}.json`;

  /** Returns this game's own token first, and then the rest, newest first. */
  function listTokens(): TokenFile[] {
    const tokens = files.list(REJOIN_TOKENS_FOLDER).flatMap((name) => {
      const [, ownerId, released] = TOKEN_FILE_NAME.exec(name) ?? [];
      const path = `${REJOIN_TOKENS_FOLDER}/${name}`;
      const stored = ownerId ? files.load(path, TOKEN_FORMAT) : null;
      if (!stored) return [];
      const isHeldElsewhere = !released && files.isOtherOwnerRunning(Number(ownerId));
      return [{ ...stored, path, isHeldElsewhere }];
    });
    const isOwn = ({ path }: TokenFile): number => Number(path === ownPath());
    return tokens.sort(
      (a, b) => isOwn(b) - isOwn(a) || Date.parse(b.savedAt) - Date.parse(a.savedAt),
    );
  }

  /** Frees this game's file for another token. The old one may still be good for a seat. */
  function releaseOwnToken(): void {
    const own = files.load(ownPath(), TOKEN_FORMAT);
    if (own)
      files.rename(ownPath(), ownPath().replace('.json', `-${Date.parse(own.savedAt)}.json`));
  }

  function takeOver({ path }: TokenFile): boolean {
    if (path === ownPath()) return true;
    releaseOwnToken();
    return files.rename(path, ownPath());
  }

  return {
    claim(name, addresses) {
      const tokens = listTokens().filter((each) => isSameText(each.name, name));
      const claimed = tokens
        .filter(({ isHeldElsewhere }) => !isHeldElsewhere)
        .filter((each) => addresses.some((address) => isSameText(address, each.address)))
        .find(takeOver);
      const others = tokens
        .filter((each) => each !== claimed)
        .map(({ token, isHeldElsewhere }) => ({ token, isHeldElsewhere }));
      return { claimed: claimed?.token, others };
    },
    save({ address, name }, token) {
      if (files.load(ownPath(), TOKEN_FORMAT)?.token !== token) releaseOwnToken();
      const tokens = listTokens();
      // The game that was given a token last is its only holder, so that no other can take its seat.
      const copies = tokens.filter((each) => each.token === token && each.path !== ownPath());
      const free = tokens.filter((each) => each.token !== token && !each.isHeldElsewhere);
      const savedAt = now().toISOString();
      if (!files.write(ownPath(), TOKEN_FORMAT, { address, name, token, savedAt })) return;
      for (const { path } of [...copies, ...free.slice(MAX_KEPT_TOKENS - 1)]) files.remove(path);
    },
  };
}
