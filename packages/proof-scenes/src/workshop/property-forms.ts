// The Workshop's forms: one for a level's title, hint and size, and one for a thing's details.
import type { BoardCell } from '@void-gladiator/protocol';
import { BUILT_IN_NOUNS } from '@void-gladiator/content/proofs';
import type { FormField } from '@void-gladiator/ui';
import { PACK_LIMITS, type ThingPiece, MOVES } from '@void-gladiator/proof-core';
import { updateTopThing, resizeDraft, setCrumblesInto, draftSizeOf, type Draft } from './draft.ts';

export interface PropertyForm {
  title: string;
  fields: FormField[];
  /** Returns the draft with the form's values applied, or an error message. */
  apply(values: readonly string[]): Draft | string;
}

const sizeField = (label: string, cells: number, max: number): FormField => ({
  label,
  text: String(cells),
  maxLength: 3,
  help: `In cells, from 1 to ${max}`,
});

const isValidSize = (text: string, max: number): boolean =>
  /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= max;

export function createLevelForm(draft: Draft): PropertyForm {
  const size = draftSizeOf(draft);
  const { titleLength, hintLength, width: maxWidth, height: maxHeight } = PACK_LIMITS;
  return {
    title: 'Title, hint and size',
    fields: [
      {
        label: 'Title',
        text: draft.title,
        maxLength: titleLength,
        help: 'Its name in the Index · Ctrl-U clears',
      },
      {
        label: 'Hint',
        text: draft.hint,
        maxLength: hintLength,
        help: 'Shown to a player who asks for it',
        isOptional: true,
      },
      sizeField('Width', size.width, maxWidth),
      sizeField('Height', size.height, maxHeight),
    ],
    apply([title = '', hint = '', width = '', height = '']) {
      if (!isValidSize(width, maxWidth)) return `The width is a number from 1 to ${maxWidth}.`;
      if (!isValidSize(height, maxHeight)) return `The height is a number from 1 to ${maxHeight}.`;
      const sized = resizeDraft(draft, { width: Number(width), height: Number(height) });
      return title === draft.title && hint === draft.hint ? sized : { ...sized, title, hint };
    },
  };
}

const optionalField = (
  label: string,
  text: string,
  maxLength: number,
  help: string,
): FormField => ({
  label,
  text,
  maxLength,
  help,
  isOptional: true,
});

export function createThingForm(
  draft: Draft,
  position: BoardCell,
  thing: ThingPiece,
): PropertyForm {
  const { name } = thing;
  const { steps: maxSteps, nameLength } = PACK_LIMITS;
  const left = draft.leaves.get(name) ?? '';
  return {
    title: `This ${name}`,
    fields: [
      optionalField(
        'Steps',
        thing.steps.join(''),
        maxSteps,
        'A loop of u, d, l, r and w, such as rrll',
      ),
      optionalField('Channel', thing.channel, nameLength, 'A plate opens the gates of its channel'),
      optionalField('Leaves', left, nameLength, `The noun that any frail ${name} crumbles into`),
    ],
    apply(values) {
      const [loop = '', channel = '', noun = ''] = values.map((text) => text.toLowerCase());
      const letters = [...loop.replaceAll(' ', '')];
      const steps = letters.flatMap((letter) => MOVES.filter((move) => move === letter));
      if (steps.length < letters.length) return 'Steps are u, d, l and r, and w to wait.';
      if (noun !== '' && !BUILT_IN_NOUNS.some((known) => known === noun)) {
        return `It can leave one of: ${BUILT_IN_NOUNS.join(', ')}.`;
      }
      const altered = updateTopThing(draft, position, { steps, channel });
      return setCrumblesInto(altered, name, noun === '' ? null : noun);
    },
  };
}
