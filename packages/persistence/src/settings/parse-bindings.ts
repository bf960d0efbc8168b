import {
  BINDABLE_CONTROLS,
  DEFAULT_BINDINGS,
  type KeyBindings,
  type BindableControl,
} from '@void-gladiator/protocol';
import {
  isBindableKey,
  keyLabel,
  createRecordByControl,
  BINDABLE_NAMED_KEYS,
  RESERVED_KEYS,
  findMainKeyOwner,
  dropClashingSpareKeys,
} from '@void-gladiator/input';
import {
  getFieldValue,
  pickKnownFields,
  quoteForNotice,
  type JsonField,
  type ReportProblem,
} from './json-fields.ts';

type ReportControlProblem = (control: BindableControl, problem: string) => void;

const MAX_KEYS_PER_CONTROL = 4;
const KEY_SPELLINGS = new Map([
  [' ', 'space'],
  ['\t', 'tab'],
  ['spacebar', 'space'],
  ['esc', 'escape'],
  ['return', 'enter'],
]);

const isDefaultKey = (bindings: KeyBindings, control: BindableControl, key: string): boolean =>
  bindings[control].indexOf(key) === DEFAULT_BINDINGS[control].indexOf(key);

const describeFallback = (control: BindableControl): string =>
  `Using ${keyLabel(DEFAULT_BINDINGS[control][0])}.`;

function parseKey(raw: unknown): string {
  if (typeof raw !== 'string' && typeof raw !== 'number') return '';
  const text = String(raw).replace(/\p{Zs}+/gu, ' ');
  const key = (text.trim() || text).normalize().toLowerCase();
  return KEY_SPELLINGS.get(key) ?? key;
}

function parseKeys(
  control: BindableControl,
  raw: unknown,
  reportProblem: ReportControlProblem,
): KeyBindings[BindableControl] {
  const list = [raw].flat();
  const keys = list.length > MAX_KEYS_PER_CONTROL ? [] : list;
  const usable = keys.flatMap((each) => {
    const key = parseKey(each);
    if (isBindableKey(key)) return [key];
    // Esc always pauses, so listing it beside another pause key is not a mistake.
    if (key === 'escape' && control === 'pause' && list.length > 1) return [];
    const reason = RESERVED_KEYS.includes(key)
      ? 'Esc, Enter and the arrows are kept for the menus.'
      : `A key is one character, or one of ${BINDABLE_NAMED_KEYS.join(', ')}.`;
    reportProblem(control, `cannot be on ${quoteForNotice(each)}. ${reason}`);
    return [];
  });
  if (keys.length === 0)
    reportProblem(control, `needs 1 to ${MAX_KEYS_PER_CONTROL} keys. ${describeFallback(control)}`);
  const [main, ...alternates] = new Set(usable);
  return main === undefined ? DEFAULT_BINDINGS[control] : [main, ...alternates];
}

/** If two controls share a main key, resets the control for which that key is not the default. */
function resolveMainKeyClashes(
  bindings: KeyBindings,
  reportProblem: ReportControlProblem,
): KeyBindings {
  for (const control of BINDABLE_CONTROLS.toReversed()) {
    const [key] = bindings[control];
    const otherControl = findMainKeyOwner(bindings, control, key);
    if (otherControl === undefined || isDefaultKey(bindings, control, key)) continue;
    reportProblem(
      control,
      `cannot share ${quoteForNotice(key)} with ${otherControl}. ${describeFallback(control)}`,
    );
    return resolveMainKeyClashes(
      { ...bindings, [control]: DEFAULT_BINDINGS[control] },
      reportProblem,
    );
  }
  return bindings;
}

/** Always returns usable key bindings, and reports each key that it had to drop. */
export function parseBindings(field: JsonField, reportProblem: ReportProblem): KeyBindings {
  if (field.valueNode.type !== 'object') {
    const quoted = quoteForNotice(getFieldValue(field));
    reportProblem(`bindings cannot be ${quoted}. Write it as { "dash": "k" }.`, field.offset);
    return DEFAULT_BINDINGS;
  }
  const reportInBindings: ReportProblem = (problem, offset) =>
    reportProblem(`in bindings, ${problem}`, offset);
  const given = pickKnownFields(field.valueNode, BINDABLE_CONTROLS, reportInBindings);
  const reportControl: ReportControlProblem = (control, problem) =>
    reportInBindings(`${control} ${problem}`, (given.get(control) ?? field).offset);
  const requested = createRecordByControl((control) => {
    const keys = given.get(control);
    return keys
      ? parseKeys(control, getFieldValue(keys), reportControl)
      : DEFAULT_BINDINGS[control];
  });
  const distinct = resolveMainKeyClashes(requested, reportControl);
  const bindings = dropClashingSpareKeys(distinct);
  for (const control of BINDABLE_CONTROLS) {
    for (const key of distinct[control]) {
      if (bindings[control].includes(key) || isDefaultKey(distinct, control, key)) continue;
      reportControl(
        control,
        `cannot have the spare key ${quoteForNotice(key)}, which another control has.`,
      );
    }
  }
  return bindings;
}
