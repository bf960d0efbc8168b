// The codec treats each list in a View (players, enemies, shots...) as a table, with a row for each
// entity and a column for each field. This file has the row logic that the encoder and the decoder
// share.
import {
  decodeInteger,
  decodeList,
  MAX_RECORD_LENGTH,
  recordCodec,
  type EncodedValue,
  type FieldCodecs,
} from './field-codecs.ts';
import type { Predictor } from './predictors.ts';

/** Encodes and decodes one of a View's lists, as a row of field values for each entity. */
export interface EntityTableCodec<T> {
  maxRows: number;
  columnCount: number;
  /**
   * The columns (entity fields) that have a predictor, which guesses the next tick's value. Every
   * other column is predicted to stay the same.
   */
  predictedColumns: readonly { column: number; predictor: Predictor }[];
  /**
   * Whether the first column is an `id`. If so, rows are matched between ticks by id, not index.
   */
  hasIds: boolean;
  encode(values: readonly T[]): EncodedValue[][];
  decode(rows: readonly EncodedRow[]): T[];
}

/**
 * An entity list's size limits and value predictors, without the functions that depend on its type.
 */
export type EntityTableLayout = Omit<EntityTableCodec<unknown>, 'encode' | 'decode'>;

/** One entity's encoded fields, with the state that is used to predict their next values. */
export interface EncodedRow {
  values: EncodedValue[];
  /**
   * For each field whose next value is predicted, one integer of state, such as the field's last
   * change.
   */
  memories: number[];
}

export function createEntityTableCodec<T>(
  maxRows: number,
  fields: FieldCodecs<T>,
  predictorByField: Partial<Record<keyof T, Predictor>> = {},
): EntityTableCodec<T> {
  const names = Object.keys(fields) as (keyof T)[];
  const predictors = names.map((name) => predictorByField[name]);
  const { encode, decode } = recordCodec(fields);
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

/** Predicts the values that an entity's encoded fields will have on the next tick. */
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

/**
 * Returns an entity's row for the next tick: its actual values, and the updated state for
 * predicting the tick after.
 */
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

/** Encodes entities for a full snapshot of a View, each as `[values, memories]`. */
export const encodeSnapshotRows = (rows: readonly EncodedRow[]): EncodedValue[] =>
  rows.map(({ values, memories }) => [values, memories]);

/**
 * Reads one entity's encoded fields, and drops any that a later release added.
 * `EntityTableCodec.decode` validates the values later.
 */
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
