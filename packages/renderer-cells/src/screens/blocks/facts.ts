import type { Block, LabelledValue } from '@void-gladiator/protocol';
import { fillKeys, shorten, widthOf } from '../../canvas/safe-text.ts';
import { THEME } from '../../canvas/theme.ts';
import { span, spread, type Line, type Room } from '../line.ts';
import { TONES } from '../tones.ts';
import { wrap } from '../wrap.ts';

type Facts = Extract<Block, { type: 'facts' }>;

const MIN_LEADER = 4;
const WIDEST_WANTED = 68;

export function factsWidth({ facts }: Facts, { keys }: Room): number {
  const widths = facts.map(({ label, value }) => widthOf(fillKeys(label + value, keys)));
  return Math.min(WIDEST_WANTED, Math.max(0, ...widths) + MIN_LEADER);
}

/** Dots lead the eye from the label to a value that may be far from it. */
function factLines({ label, value, tone }: LabelledValue, { keys, width }: Room): Line[] {
  const name = shorten(fillKeys(label, keys), width - MIN_LEADER - 1);
  const [first = '', ...rest] = wrap(fillKeys(value, keys), width - widthOf(name) - MIN_LEADER);
  const dots = '·'.repeat(width - widthOf(name) - widthOf(first) - 2);
  return [
    [span(name, TONES.dim), span(` ${dots} `, { fg: THEME.faint }), span(first, TONES[tone])],
    ...rest.map((text) => spread([], [span(text, TONES[tone])], width)),
  ];
}

export const factsLines = ({ facts }: Facts, room: Room): Line[] =>
  facts.flatMap((fact) => factLines(fact, room));
