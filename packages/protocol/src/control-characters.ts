// Text from a file or a peer holds no control characters, which a terminal would obey.
import * as v from 'valibot';

const CONTROLS = /\p{Cc}/gu;

/** Each control character becomes a space. */
export const replaceControls = (text: string): string => text.replace(CONTROLS, ' ');

export const isPrintable = (text: string): boolean => text.search(CONTROLS) < 0;

/** Refuses what `replaceControls` would mend. */
export const printableTextSchema = (least: number, most: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.minLength(least), v.maxLength(most), v.check(isPrintable));
