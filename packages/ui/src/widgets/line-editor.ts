// Editing of one line of text, for a form's fields.
import type { UiCommand } from '@void-gladiator/protocol';
import { countCodePoints, splitGraphemes } from '@void-gladiator/shared';

export interface LineEditorState {
  text: string;
  /** An index into `text`, which is never inside a grapheme. */
  cursor: number;
  /** Set when the last thing typed or pasted did not fit, so none of it was added. */
  overflowed: boolean;
}

/** Only this much of a line is read to find the grapheme before the cursor. */
const MAX_GRAPHEME_LENGTH = 1024;

const firstGrapheme = (text: string): string => splitGraphemes(text).next().value ?? '';

const lastGrapheme = (text: string): string =>
  [...splitGraphemes(text.slice(-MAX_GRAPHEME_LENGTH))].at(-1) ?? '';

/** If an edit joins the graphemes on each side of the cursor into one, the cursor goes after it. */
function lineOf(before: string, after: string): LineEditorState {
  const last = after === '' ? '' : lastGrapheme(before);
  const joined = last === '' ? '' : firstGrapheme(last + after);
  return {
    text: before + after,
    cursor: before.length - last.length + joined.length,
    overflowed: false,
  };
}

/** A line with the cursor at its end. */
export const createLineEditorState = (text: string): LineEditorState => lineOf(text, '');

/** `maxLength` is in code points. A command that does not edit leaves the line as it is. */
export function editLine(
  line: LineEditorState,
  command: UiCommand,
  maxLength: number,
): LineEditorState {
  const { text, cursor } = line;
  const before = text.slice(0, cursor);
  const after = text.slice(cursor);
  const previous = (): number => cursor - lastGrapheme(before).length;
  switch (command.type) {
    case 'text': {
      // Normalizing joins a combining accent to its letter, so that they count as one character.
      const next = lineOf((before + command.text).normalize(), after);
      return countCodePoints(next.text) > maxLength ? { ...line, overflowed: true } : next;
    }
    case 'erase':
      return command.reach === 'line'
        ? createLineEditorState('')
        : lineOf(text.slice(0, previous()), after);
    case 'step':
      if (command.direction === 'left') return { ...line, cursor: previous() };
      if (command.direction !== 'right') return line;
      return { ...line, cursor: cursor + firstGrapheme(after).length };
    default:
      return line;
  }
}
