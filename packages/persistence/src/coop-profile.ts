import * as v from 'valibot';
import { type FileFormat, SafeTextSchema } from './file-format.ts';

/** The player's name and the host's address, with which the Co-op screen is filled in. */
export interface CoopProfile {
  name: string;
  /** The address of the last game joined, as the player typed it. */
  address: string;
}

export const COOP_PROFILE_FORMAT: FileFormat<CoopProfile> = {
  name: 'a co-op name and address',
  schema: v.object({ name: SafeTextSchema, address: SafeTextSchema }),
  migrations: [],
};
