import * as v from 'valibot';
import type { FileFormat } from './file-format.ts';

/** How the sound process last ended by itself, for `doctor`. It is `null` once sound works again. */
export interface SoundFailure {
  cause: string | null;
}

export const SOUND_FAILURE_FORMAT: FileFormat<SoundFailure> = {
  name: 'sound failure',
  schema: v.object({ cause: v.nullable(v.string()) }),
  migrations: [],
};
