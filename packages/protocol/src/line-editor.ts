// How a line of text is typed, in whichever scene has a field.
import type { UiCommand } from './input.ts';

/** The most characters that any field takes. */
export const MOST_TYPED_LENGTH = 65_536;

export interface TypedLine {
  text: string;
  /** How many characters stand before the cursor. */
  cursor: number;
  /** Set when the last thing typed or pasted did not fit, and so was left out whole. */
  overflowed: boolean;
}

const lineOf = (before: readonly string[], after: readonly string[]): TypedLine => ({
  text: [...before, ...after].join(''),
  cursor: before.length,
  overflowed: false,
});

/** With the cursor at its end. */
export const typedLine = (text: string): TypedLine => lineOf([...text], []);

/** A command that does not edit leaves the line as it is. */
export function editLine(line: TypedLine, command: UiCommand, mostLength: number): TypedLine {
  const characters = [...line.text];
  const before = characters.slice(0, line.cursor);
  const after = characters.slice(line.cursor);
  switch (command.type) {
    case 'text': {
      // An accent that comes apart from its letter joins it, and takes no cell of its own.
      const next = lineOf([...(before.join('') + command.text).normalize()], after);
      return next.text.length > mostLength ? { ...line, overflowed: true } : next;
    }
    case 'erase':
      return command.reach === 'line' ? typedLine('') : lineOf(before.slice(0, -1), after);
    case 'step':
      if (command.direction === 'left') return { ...line, cursor: Math.max(0, line.cursor - 1) };
      if (command.direction !== 'right') return line;
      return { ...line, cursor: Math.min(characters.length, line.cursor + 1) };
    default:
      return line;
  }
}
