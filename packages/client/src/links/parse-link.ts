// A link's fragment is written as a URL's query is: `seed=ember&gladiator=thraex`, `proof=CODE` or
// `join=CODE`.
import { abbreviate, escapeInvisible } from '@void-gladiator/shared';
import {
  accept,
  CHOICE_PARSERS,
  reject,
  whyChoiceDoesNotFit,
  whyPoolIsUnused,
  type ChoiceName,
  type Parsed,
  type WrittenChoices,
} from '../runs/parse-choices.ts';

export type Link =
  | { type: 'run'; choices: WrittenChoices }
  | { type: 'proof'; code: string }
  | { type: 'join'; code: string };

/** A link with one of these options has no other. */
const CODE_OPTIONS = ['proof', 'join'] as const;
type CodeOption = (typeof CODE_OPTIONS)[number];

const LINK_TARGETS: Record<CodeOption, string> = { proof: 'a proof', join: 'a co-op game' };
const OPTION_NAMES = [...CODE_OPTIONS, ...Object.keys(CHOICE_PARSERS)];
const MAX_QUOTED_LENGTH = 40;

const quote = (text: string): string => `"${escapeInvisible(abbreviate(text, MAX_QUOTED_LENGTH))}"`;

/** Returns `null` for broken percent-encoding, which `URLSearchParams` would let through. */
function decode(text: string): string | null {
  try {
    return decodeURIComponent(text.replaceAll('+', ' '));
  } catch {
    return null;
  }
}

/** Gives each option's decoded value, by its name in lower case. */
function readOptions(fragment: string): Parsed<Map<string, string>> {
  const options = new Map<string, string>();
  for (const part of fragment.split('&').filter(Boolean)) {
    const [writtenName = '', ...rest] = part.split('=');
    const name = decode(writtenName)?.toLowerCase();
    const value = decode(rest.join('='));
    if (name === undefined || value === null)
      return reject(`${quote(part)} has broken percent-encoding. Write a % sign as %25.`);
    if (!OPTION_NAMES.includes(name))
      return reject(`${quote(name)} is not an option. A link takes ${OPTION_NAMES.join(', ')}.`);
    if (options.has(name)) return reject(`The link gives ${quote(name)} more than once.`);
    if (value.trim() === '') return reject(`The link's ${quote(name)} is empty.`);
    options.set(name, value);
  }
  return options.size > 0 ? accept(options) : reject('The link is empty.');
}

function readRun(options: ReadonlyMap<string, string>): Parsed<Link> {
  const choices: WrittenChoices = {};
  for (const [name, text] of options) {
    const parsed = CHOICE_PARSERS[name as ChoiceName](text);
    if (!parsed.ok) return reject(`${quote(text)} is not a valid ${name}. ${parsed.fault}`);
    Object.assign(choices, { [name]: parsed.value });
  }
  const fault = whyChoiceDoesNotFit(choices, quote) ?? whyPoolIsUnused(choices, quote);
  return fault === null ? accept({ type: 'run', choices }) : reject(fault);
}

/** `fragment` is what follows the `#`, still percent-encoded. A code is not checked here. */
export function parseLink(fragment: string): Parsed<Link> {
  const options = readOptions(fragment);
  if (!options.ok) return options;
  const type = CODE_OPTIONS.find((name) => options.value.has(name));
  if (type === undefined) return readRun(options.value);
  const other = [...options.value.keys()].find((name) => name !== type);
  return other === undefined
    ? accept({ type, code: options.value.get(type) ?? '' })
    : reject(`${quote(other)} does not fit a link to ${LINK_TARGETS[type]}.`);
}
