import { join } from 'node:path';
import * as v from 'valibot';
import type { Folder } from './folder.ts';
import { Text, type Format } from './format.ts';

export const SEATS = 'seats';
/** `PID.json`, with the process id of the game that has the seat or last had it. */
const SEAT_FILE = /^([1-9]\d*)\.json$/;
const MAX_FREE_SEATS = 8;

/** Who joined, and where. */
export interface SeatClaim {
  address: string;
  name: string;
}

interface StoredSeat extends SeatClaim {
  token: string;
  savedAt: string;
}

const SEAT_FORMAT: Format<StoredSeat> = {
  name: 'a place in a co-op game',
  schema: v.object({
    address: Text,
    name: Text,
    token: Text,
    savedAt: v.pipe(v.string(), v.isoTimestamp()),
  }),
  migrations: [],
};

/** The tokens with which guests rejoin. As with a saved run, a game takes one by renaming its file. */
export interface Seats {
  /** The latest token for this claim that no other running game holds. */
  take(claim: SeatClaim): string | null;
  keep(claim: SeatClaim, token: string): void;
}

const OWN_PATH = join(SEATS, `${process.pid}.json`);

const isSame = (a: string, b: string): boolean => a.trim().toLowerCase() === b.trim().toLowerCase();

export function openSeats(folder: Folder): Seats {
  /** The last saved first. */
  function free(): { path: string; seat: StoredSeat }[] {
    const found = folder.list(SEATS).flatMap((name) => {
      const pid = SEAT_FILE.exec(name)?.[1];
      const path = join(SEATS, name);
      if (!pid || folder.isHeldElsewhere(path, Number(pid))) return [];
      const seat = folder.load(path, SEAT_FORMAT);
      return seat ? [{ path, seat }] : [];
    });
    return found.sort((a, b) => Date.parse(b.seat.savedAt) - Date.parse(a.seat.savedAt));
  }

  return {
    take({ address, name }) {
      const own = free().filter(
        ({ seat }) => isSame(seat.address, address) && isSame(seat.name, name),
      );
      return own.find(({ path }) => folder.rename(path, OWN_PATH))?.seat.token ?? null;
    },
    keep({ address, name }, token) {
      for (const { path } of free().slice(MAX_FREE_SEATS - 1)) folder.remove(path);
      const savedAt = new Date().toISOString();
      folder.jot(OWN_PATH, SEAT_FORMAT, { address, name, token, savedAt });
    },
  };
}
