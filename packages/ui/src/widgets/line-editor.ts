// Editing of one line of text, for a form's fields.
import type { UiCommand } from '@void-gladiator/protocol';

export interface LineEditorState {
  text: string;
  /** How many characters come before the cursor. */
  cursor: number;
  /** Set when the last thing typed or pasted did not fit, so none of it was added. */
  overflowed: boolean;
}

const lineOf = (before: readonly string[], after: readonly string[]): LineEditorState => ({
  text: [...before, ...after].join(''),
  cursor: before.length,
  overflowed: false,
});

/** A line with the cursor at its end. */
export const createLineEditorState = (text: string): LineEditorState => lineOf([...text], []);

/** A command that does not edit leaves the line as it is. */
export function editLine(
  line: LineEditorState,
  command: UiCommand,
  maxLength: number,
): LineEditorState {
  const characters = [...line.text];
  const before = characters.slice(0, line.cursor);
  const after = characters.slice(line.cursor);
  switch (command.type) {
    case 'text': {
      // Normalizing joins a combining accent to its letter, so that it takes no cell of its own.
      const next = lineOf([...(before.join('') + command.text).normalize()], after);
      return next.text.length > maxLength ? { ...line, overflowed: true } : next;
    }
    case 'erase':
      return command.reach === 'line'
        ? createLineEditorState('')
        : lineOf(before.slice(0, -1), after);
    case 'step':
      if (command.direction === 'left') return { ...line, cursor: Math.max(0, line.cursor - 1) };
      if (command.direction !== 'right') return line;
      return { ...line, cursor: Math.min(characters.length, line.cursor + 1) };
    default:
      return line;
  }
}
