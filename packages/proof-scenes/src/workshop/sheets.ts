// What is typed and not painted: a level's particulars, and a thing's.
import { NOUN_NAMES } from '@void-gladiator/content/proofs';
import type { FormField } from '@void-gladiator/ui';
import { PACK_LIMITS, type Place, type Thing, MOVES } from '@void-gladiator/proof-core';
import { alterTopThing, resize, setLeaves, sizeOf, type Draft } from './draft.ts';

export interface Sheet {
  title: string;
  questions: FormField[];
  /** The draft as the answers would have it, or what is wrong with them. */
  fill(answers: readonly string[]): Draft | string;
}

const sideQuestion = (label: string, cells: number, most: number): FormField => ({
  label,
  text: String(cells),
  maxLength: 3,
  about: `In cells, from 1 to ${most}`,
});

const isSide = (text: string, most: number): boolean =>
  /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most;

export function levelSheet(draft: Draft): Sheet {
  const size = sizeOf(draft);
  const { titleLength, hintLength, width: mostWidth, height: mostHeight } = PACK_LIMITS;
  return {
    title: 'Title, hint and size',
    questions: [
      {
        label: 'Title',
        text: draft.title,
        maxLength: titleLength,
        about: 'Its name in the Index · Ctrl-U clears',
      },
      {
        label: 'Hint',
        text: draft.hint,
        maxLength: hintLength,
        about: 'Shown to a player who asks for it',
        isOptional: true,
      },
      sideQuestion('Width', size.width, mostWidth),
      sideQuestion('Height', size.height, mostHeight),
    ],
    fill([title = '', hint = '', width = '', height = '']) {
      if (!isSide(width, mostWidth)) return `The width is a number from 1 to ${mostWidth}.`;
      if (!isSide(height, mostHeight)) return `The height is a number from 1 to ${mostHeight}.`;
      const sized = resize(draft, { width: Number(width), height: Number(height) });
      return title === draft.title && hint === draft.hint ? sized : { ...sized, title, hint };
    },
  };
}

const detail = (label: string, text: string, maxLength: number, about: string): FormField => ({
  label,
  text,
  maxLength,
  about,
  isOptional: true,
});

export function thingSheet(draft: Draft, place: Place, thing: Thing): Sheet {
  const { name } = thing;
  const { steps: mostSteps, nameLength } = PACK_LIMITS;
  const left = draft.leaves.get(name) ?? '';
  return {
    title: `This ${name}`,
    questions: [
      detail('Steps', thing.steps.join(''), mostSteps, 'A loop of u, d, l, r and w, such as rrll'),
      detail('Channel', thing.channel, nameLength, 'A plate opens the gates of its channel'),
      detail('Leaves', left, nameLength, `The noun that any frail ${name} crumbles into`),
    ],
    fill(answers) {
      const [loop = '', channel = '', noun = ''] = answers.map((text) => text.toLowerCase());
      const letters = [...loop.replaceAll(' ', '')];
      const steps = letters.flatMap((letter) => MOVES.filter((move) => move === letter));
      if (steps.length < letters.length) return 'Steps are u, d, l and r, and w to wait.';
      if (noun !== '' && !NOUN_NAMES.some((known) => known === noun)) {
        return `It can leave one of: ${NOUN_NAMES.join(', ')}.`;
      }
      const altered = alterTopThing(draft, place, { steps, channel });
      return setLeaves(altered, name, noun === '' ? null : noun);
    },
  };
}
