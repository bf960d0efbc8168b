// Rebuilds one of a View's lists, such as its enemies, from the previous tick's list and a delta
// (the encoded changes). The list is held as a table, with a row for each entity and a column for
// each field. encode-table-delta.ts describes the format. The delta is untrusted input.
import {
  decodeInteger,
  decodeList,
  MAX_RECORD_LENGTH,
  throwDamagedView,
  type EncodedValue,
} from './field-codecs.ts';
import { forEachCorrection } from './prediction-corrections.ts';
import {
  predictValues,
  createRow,
  advanceRow,
  decodeRowValues,
  type EntityTableLayout,
  type EncodedRow,
} from './entity-table.ts';

export function decodeTableDelta(
  layout: EntityTableLayout,
  before: readonly EncodedRow[],
  delta: unknown,
): readonly EncodedRow[] {
  if (delta === 0) return before;
  const [corrections, dropped = [], added = [], overrides = []] = decodeList(delta, 4);
  const droppedIndexes = new Set(
    decodeList(dropped, before.length).map((index) => decodeInteger(index, 0, before.length - 1)),
  );
  const kept = before.filter((_, index) => !droppedIndexes.has(index));
  const predictions = kept.map((row) => predictValues(layout, row));
  applyCorrections(layout, predictions, corrections, overrides);
  const rows = kept.map((row, i) => advanceRow(layout, row, predictions[i] ?? []));
  forEachPair(added, layout.maxRows - rows.length, (index, values) => {
    rows.splice(
      decodeInteger(index, 0, rows.length),
      0,
      createRow(layout, decodeRowValues(layout, values)),
    );
  });
  return rows;
}

function applyCorrections(
  { columnCount }: EntityTableLayout,
  rows: EncodedValue[][],
  corrections: unknown,
  overrides: unknown,
): void {
  const valueCount = rows.length * MAX_RECORD_LENGTH;

  function change(index: unknown, to: (predicted: EncodedValue | undefined) => EncodedValue): void {
    const at = decodeInteger(index, 0, valueCount - 1);
    const values = rows[at % rows.length];
    const column = Math.floor(at / rows.length);
    if (values && column < columnCount) values[column] = to(values[column]);
  }

  forEachCorrection(corrections, (index, difference) =>
    change(index, (predicted) =>
      typeof predicted === 'number'
        ? predicted + difference
        : throwDamagedView('a text is added to'),
    ),
  );
  forEachPair(overrides, valueCount, (index, encoded) =>
    change(index, () => encoded as EncodedValue),
  );
}

function forEachPair(list: unknown, max: number, visit: (a: unknown, b: unknown) => void): void {
  const items = decodeList(list, max * 2);
  if (items.length % 2 !== 0) throwDamagedView('a change is cut short');
  for (let i = 0; i < items.length; i += 2) visit(items[i], items[i + 1]);
}
