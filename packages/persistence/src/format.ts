import { replaceControls } from '@void-gladiator/protocol';
import * as v from 'valibot';

/** One kind of stored file: a JSON object with a `version` beside its own fields. */
export interface Format<T extends object> {
  /** What a notice calls its contents: "records". */
  name: string;
  /** The fields of the current version. */
  schema: v.GenericSchema<unknown, T>;
  /** The first turns version 1 into 2, and so on. Adding one is what raises the version. */
  migrations: readonly ((older: Record<string, unknown>) => Record<string, unknown>)[];
  /** Raises the limit on a file's size. */
  largestMib?: number;
  /** For a file that people edit: replaces `JSON.parse`. A damaged one stays put, to be mended. */
  readHandWritten?(text: string): unknown;
}

export type Decoded<T> =
  { kind: 'valid'; value: T } | { kind: 'newer' } | { kind: 'damaged'; cause: string };

/** A stored string. It cannot carry an escape sequence to the terminal. */
export const Text = v.pipe(v.string(), v.transform(replaceControls));

const Versioned = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** Drops a byte order mark. */
const utf8 = new TextDecoder('utf-8', { fatal: true });

function currentVersion(format: Format<object>): number {
  return format.migrations.length + 1;
}

export function decode<T extends object>(format: Format<T>, bytes: Uint8Array): Decoded<T> {
  try {
    const stored = v.parse(Versioned, (format.readHandWritten ?? JSON.parse)(utf8.decode(bytes)));
    if (stored.version > currentVersion(format)) return { kind: 'newer' };
    const current = format.migrations
      .slice(stored.version - 1)
      .reduce<Record<string, unknown>>((older, migrate) => migrate(older), stored);
    return { kind: 'valid', value: v.parse(format.schema, current) };
  } catch (error) {
    return { kind: 'damaged', cause: (error as Error).message };
  }
}

/** Throws on a value that could not be read back. */
export function encode<T extends object>(format: Format<T>, value: T): string {
  const stored = { version: currentVersion(format), ...v.parse(format.schema, value) };
  return `${JSON.stringify(stored, null, 2)}\n`;
}
