import * as v from 'valibot';
import { Text, type Format } from './format.ts';

/** What the Co-op screen offers the next time. */
export interface CoopProfile {
  name: string;
  /** Of the last game joined, as it was typed. */
  address: string;
}

export const COOP_PROFILE_FORMAT: Format<CoopProfile> = {
  name: 'a co-op name and address',
  schema: v.object({ name: Text, address: Text }),
  migrations: [],
};
