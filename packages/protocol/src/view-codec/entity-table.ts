// The codec treats each list in a View (players, enemies, shots...) as a table, with a row for each
// entity and a column for each field. This file has the row logic that the encoder and the decoder
// share.
import {
  decodeInteger,
  decodeList,
  MAX_RECORD_LENGTH,
  record,
  type EncodedValue,
  type FieldCodecs,
} from './field-codecs.ts';
import type { Predictor } from './predictors.ts';

export interface EntityTable<T> {
  maxRows: number;
  columnCount: number;
  /** The columns that have a predictor. Every other column is predicted to stay the same. */
  predictedColumns: readonly { column: number; predictor: Predictor }[];
  /**
   * Whether the first column is an `id`. If so, rows are matched between ticks by id, not index.
   */
  hasIds: boolean;
  encode(values: readonly T[]): EncodedValue[][];
  decode(rows: readonly EncodedRow[]): T[];
}

/** A table's size and predictors, without its entity type. */
export type EntityTableLayout = Omit<EntityTable<unknown>, 'encode' | 'decode'>;

/** One entity's encoded fields, with the state of their predictors. */
export interface EncodedRow {
  values: EncodedValue[];
  /** The predictor's memory for each of the table's `predictedColumns`. */
  memories: number[];
}

export function defineTable<T>(
  maxRows: number,
  fields: FieldCodecs<T>,
  predictorByField: Partial<Record<keyof T, Predictor>> = {},
): EntityTable<T> {
  const names = Object.keys(fields) as (keyof T)[];
  const predictors = names.map((name) => predictorByField[name]);
  const { encode, decode } = record(fields);
  return {
    maxRows,
    columnCount: names.length,
    predictedColumns: predictors.flatMap((predictor, column) =>
      predictor ? [{ column, predictor }] : [],
    ),
    hasIds: names[0] === 'id',
    encode: (values) => values.slice(0, maxRows).map(encode),
    decode: (rows) => rows.map(({ values }) => decode(values)),
  };
}

export const createRow = (
  { predictedColumns }: EntityTableLayout,
  values: EncodedValue[],
): EncodedRow => ({
  values,
  memories: predictedColumns.map(() => 0),
});

/** Predicts a row's values on the next tick. */
export function predictValues(
  { predictedColumns }: EntityTableLayout,
  { values, memories }: EncodedRow,
): EncodedValue[] {
  const predictions = values.slice();
  predictedColumns.forEach(({ column, predictor }, i) => {
    const value = values[column];
    if (typeof value === 'number')
      predictions[column] = predictor.predict(value, memories[i] ?? 0, values);
  });
  return predictions;
}

/** Returns the row for the next tick, with its actual values and updated predictor memories. */
export const advanceRow = (
  { predictedColumns }: EntityTableLayout,
  { values, memories }: EncodedRow,
  next: EncodedValue[],
): EncodedRow => ({
  values: next,
  memories: predictedColumns.map(({ column, predictor }, i) => {
    const [from, to] = [values[column], next[column]];
    return typeof from === 'number' && typeof to === 'number'
      ? predictor.updateMemory(from, memories[i] ?? 0, values, to)
      : 0;
  }),
});

/** Encodes rows for a snapshot, each as `[values, memories]`. */
export const encodeSnapshotRows = (rows: readonly EncodedRow[]): EncodedValue[] =>
  rows.map(({ values, memories }) => [values, memories]);

/** Reads a row's values, and drops unknown columns. The table's `decode` validates them later. */
export const decodeRowValues = (
  { columnCount }: EntityTableLayout,
  values: unknown,
): EncodedValue[] => decodeList(values, MAX_RECORD_LENGTH).slice(0, columnCount) as EncodedValue[];

export const decodeSnapshotRows = (layout: EntityTableLayout, stored: unknown): EncodedRow[] =>
  decodeList(stored, layout.maxRows).map((row) => {
    const [values, memories] = decodeList(row, 2);
    return {
      values: decodeRowValues(layout, values),
      memories: decodeList(memories, MAX_RECORD_LENGTH).map((memory) =>
        decodeInteger(memory, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
      ),
    };
  });
