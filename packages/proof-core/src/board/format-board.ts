import { listPieces, type ProofState } from './proof-state.ts';

/**
 * Returns one string for each row, with aligned columns. Words are in capitals and things in lower
 * case. A stack is sorted and joined by `+`, `#` is a block, and `.` is an empty cell:
 *
 *     HERO      IS YOU
 *     flag+hero .  #
 */
export function formatBoard(state: ProofState): string[] {
  const { width, height, blocks } = state.compiled.level;
  const stacks = Array.from({ length: height }, () =>
    Array.from({ length: width }, (): string[] => []),
  );
  for (const { x, y } of blocks) stacks[y]?.[x]?.push('#');
  for (const { x, y, kind, name } of listPieces(state)) {
    stacks[y]?.[x]?.push(kind === 'word' ? name.toUpperCase() : name);
  }
  const rows = stacks.map((row) => row.map((stack) => stack.sort().join('+') || '.'));
  const widthOf = (x: number): number => Math.max(...rows.map((row) => row[x]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((text, x) => text.padEnd(widthOf(x)))
      .join(' ')
      .trimEnd(),
  );
}
