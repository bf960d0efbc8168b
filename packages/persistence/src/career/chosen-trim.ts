import * as v from 'valibot';
import { type FileFormat, SafeTextSchema } from '../file-format.ts';

/** The id of the trim that the player wears. */
export interface ChosenTrim {
  trim: string;
}

export const CHOSEN_TRIM_FORMAT: FileFormat<ChosenTrim> = {
  name: 'the chosen trim',
  schema: v.object({ trim: SafeTextSchema }),
  migrations: [],
};
