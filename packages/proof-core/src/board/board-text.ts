import { listPieces, type ProofState } from './proof-state.ts';

/**
 * One string a row, in columns that line up. Words are in capitals and things in small letters, a
 * stack is joined by `+` in the order of its characters, `#` is a block, and `.` an empty cell:
 *
 *     HERO      IS YOU
 *     flag+hero .  #
 */
export function formatBoard(state: ProofState): string[] {
  const { width, height, blocks } = state.stage.level;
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
