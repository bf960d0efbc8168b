import { replaceControlCharacters } from '@void-gladiator/protocol';
import { decodeUtf8Strictly, encodeUtf8, MAX_JSON_DEPTH } from '@void-gladiator/shared';
import * as v from 'valibot';

/** One kind of stored file: a JSON object with a `version` beside its own fields. */
export interface FileFormat<T extends object> {
  /** What a notice calls the file's contents, such as "records". */
  name: string;
  /** The fields of the current version. */
  schema: v.GenericSchema<unknown, T>;
  /** The first migration turns version 1 into 2, and so on. Adding a migration raises the version. */
  migrations: readonly ((older: Record<string, unknown>) => Record<string, unknown>)[];
  /** The maximum size of the file, if it is not the default of 1 MiB. */
  maxMib?: number;
  /** Whether it is written on one line, to keep a long list small. */
  isCompact?: boolean;
  /**
   * Replaces `JSON.parse` for a file that players edit. When such a file is damaged, it is left in
   * place for the player to fix instead of being renamed.
   */
  parseHandEdited?(bytes: Uint8Array): unknown;
  /** Replaces `JSON.stringify` for such a file, so that it keeps the player's comments and layout. */
  encodeHandEdited?(value: T): Uint8Array;
}

export type DecodeResult<T> =
  { kind: 'valid'; value: T } | { kind: 'newer' } | { kind: 'damaged'; cause: string };

/** A string whose control characters are replaced, so that it cannot carry an escape sequence. */
export const SafeTextSchema = v.pipe(v.string(), v.transform(replaceControlCharacters));

const VersionedSchema = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

const currentVersion = (format: FileFormat<object>): number => format.migrations.length + 1;

const DEFAULT_MAX_MIB = 1;

export const maxMib = (format: FileFormat<object>): number => format.maxMib ?? DEFAULT_MAX_MIB;

const isNestedDeeperThan = (value: unknown, depth: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((each) => isNestedDeeperThan(each, depth - 1)));

function parseStoredJson(bytes: Uint8Array): unknown {
  const json: unknown = JSON.parse(decodeUtf8Strictly(bytes));
  if (isNestedDeeperThan(json, MAX_JSON_DEPTH)) throw new Error('it is nested too deeply');
  return json;
}

/** Parses a stored file, migrates it to the current version, and checks it against the schema. */
export function decodeFile<T extends object>(
  format: FileFormat<T>,
  bytes: Uint8Array,
): DecodeResult<T> {
  try {
    const parse = format.parseHandEdited ?? parseStoredJson;
    const stored = v.parse(VersionedSchema, parse(bytes));
    if (stored.version > currentVersion(format)) return { kind: 'newer' };
    const current = format.migrations
      .slice(stored.version - 1)
      .reduce<Record<string, unknown>>((older, migrate) => migrate(older), stored);
    return { kind: 'valid', value: v.parse(format.schema, current) };
  } catch (error) {
    return { kind: 'damaged', cause: (error as Error).message };
  }
}

/** Throws if the value does not fit the schema, since the file could then not be read back. */
export function encodeFile<T extends object>(format: FileFormat<T>, value: T): Uint8Array {
  if (format.encodeHandEdited) return format.encodeHandEdited(value);
  const stored = { version: currentVersion(format), ...v.parse(format.schema, value) };
  return encodeUtf8(`${JSON.stringify(stored, null, format.isCompact ? 0 : 2)}\n`);
}
