/** One line of the table. */
export interface Row {
  measure: string;
  target: string;
  result: string;
  met: boolean;
}

/** A part runs in a process of its own. It throws if what it measured was wrong. */
export type Part = () => Row[] | Promise<Row[]>;

const lineOf = (cells: string[]): string => `| ${cells.join(' | ')} |`;

/** The table is Markdown. */
export const HEADING = [
  lineOf(['Measure', 'Target', 'Result', 'Verdict']),
  lineOf(['---', '---', '---', '---']),
].join('\n');

export const formatRow = ({ measure, target, result, met }: Row): string =>
  lineOf([measure, target, result, met ? 'met' : '**missed**']);
