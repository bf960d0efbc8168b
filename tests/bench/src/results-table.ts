/** One line of the Markdown table that `pnpm bench` prints. */
export interface ResultRow {
  measure: string;
  target: string;
  result: string;
  met: boolean | 'skipped';
}

/** Runs one part of the benchmark. Throws if the code under test gave a wrong result. */
export type MeasurePart = () => ResultRow[] | Promise<ResultRow[]>;

const formatLine = (cells: string[]): string => `| ${cells.join(' | ')} |`;

export const TABLE_HEADING = [
  formatLine(['Measure', 'Target', 'Result', 'Verdict']),
  formatLine(['---', '---', '---', '---']),
].join('\n');

export const formatRow = ({ measure, target, result, met }: ResultRow): string =>
  formatLine([measure, target, result, met === 'skipped' ? met : met ? 'met' : '**missed**']);
