// Reads the `mechanics` of a pack that a trusted module exports. JSON cannot hold a function, so no
// pack from a file of data, a code or a link gets past this with a mechanic.
import { serializeState } from '../mechanics/scripts/script-state.ts';
import { SCRIPT_PHASES, type Script, type ScriptHooks } from '../mechanics/scripts/script-types.ts';
import {
  isFieldPresent,
  readEntries,
  readInteger,
  readKnownFields,
  readOptional,
  rejectField,
  rejectIfOverLimit,
  type JsonField,
} from './json-field.ts';
import { readNewName } from './known-words.ts';
import { PACK_LIMITS } from './limits.ts';

const HOOK_NAMES = [...SCRIPT_PHASES, 'blocks', 'describe'] as const;

function readState(entry: JsonField): Script['state'] {
  const field = readKnownFields(entry, ['version', 'initial']);
  const version = readInteger(field('version'), 1);
  try {
    return { version, initial: serializeState(field('initial').value) };
  } catch (error) {
    const [cause = ''] = (error as Error).message.split('\n');
    rejectField(field('initial'), 'bad_mechanic', cause);
  }
}

function readHooks(entry: JsonField): ScriptHooks {
  const field = readKnownFields(entry, HOOK_NAMES);
  const given = HOOK_NAMES.filter((name) => isFieldPresent(field(name)));
  const notCode = given.map(field).find(({ value }) => typeof value !== 'function');
  if (notCode || given.length === 0) {
    const cause = 'a mechanic needs hooks that are functions, in a module that is run with --trust';
    rejectField(notCode ?? entry, 'bad_mechanic', cause);
  }
  return Object.fromEntries(given.map((name) => [name, field(name).value]));
}

export function readScripts(field: JsonField): Script[] {
  const entries = readEntries(field);
  rejectIfOverLimit(field, entries.length, PACK_LIMITS.mechanics, 'mechanics');
  const scripts: Script[] = [];
  for (const [key, entry] of entries) {
    const id = readNewName(key, entry, 'mechanic', (name) =>
      scripts.some((each) => each.id === name),
    );
    const part = readKnownFields(entry, ['state', 'hooks']);
    scripts.push({
      id,
      state: readOptional(part('state'), readState, null),
      hooks: readHooks(part('hooks')),
    });
  }
  return scripts;
}
