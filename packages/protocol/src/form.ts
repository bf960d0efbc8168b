// A few lines to type, one under another. Its scene is in `text` mode while it shows.
import type { UiCommand } from './input.ts';
import { editLine, typedLine, type TypedLine } from './line-editor.ts';
import type { Block, Hint } from './screen.ts';

export interface Question {
  label: string;
  /** What the field holds at first. */
  text: string;
  mostLength: number;
  /** Shown while the field is being typed in. */
  about: string;
  /** The last try was refused for this answer, so the cursor starts here. */
  isWrong?: boolean;
  mayBeEmpty?: boolean;
}

type Field = Question & { line: TypedLine };

export interface Form {
  /** Gives the answers, without blanks round them, on a confirm that finds none of them missing. */
  handle(command: UiCommand): string[] | null;
  blocks(): Block[];
}

export const formHints = (confirmLabel: string): Hint[] => [
  { key: 'Enter', label: confirmLabel, region: 'key:confirm' },
  { key: 'Ctrl-U', label: 'Clear' },
  { key: 'Esc', label: 'Back', region: 'key:cancel' },
];

export function createForm(questions: readonly Question[]): Form {
  const fields: Field[] = questions.map((question) => ({
    ...question,
    line: typedLine(question.text),
  }));
  const answers = (): string[] => fields.map(({ line }) => line.text.trim());
  const isMissing = ({ line, mayBeEmpty }: Field): boolean =>
    !mayBeEmpty && line.text.trim() === '';
  let focus = Math.max(
    0,
    fields.findIndex((field) => field.isWrong || isMissing(field)),
  );

  /** Moves on to the first missing answer, if there is one. */
  function confirm(): string[] | null {
    const empty = fields.findIndex(isMissing);
    if (empty < 0) return answers();
    focus = empty;
    return null;
  }

  function moveFocus(command: UiCommand): void {
    if (command.type === 'click') {
      const clicked = fields.findIndex(({ label }) => label === command.region);
      if (clicked >= 0) focus = clicked;
    } else if (command.type === 'step') {
      const by = { up: -1, down: 1, left: 0, right: 0 }[command.direction];
      focus = (focus + by + fields.length) % fields.length;
    }
  }

  function advice(): Block {
    const field = fields[focus];
    return field?.line.overflowed
      ? { type: 'line', text: `Too long: ${field.mostLength} characters at most`, tone: 'danger' }
      : { type: 'line', text: field?.about ?? '', tone: 'dim' };
  }

  return {
    handle(command) {
      if (command.type === 'confirm') return confirm();
      moveFocus(command);
      const field = fields[focus];
      if (field) field.line = editLine(field.line, command, field.mostLength);
      return null;
    },
    blocks: () => [
      ...fields.map(({ label, line: { text, cursor } }, index): Block => {
        return { type: 'field', id: label, label, text, cursor: index === focus ? cursor : null };
      }),
      { type: 'gap' },
      advice(),
    ],
  };
}
