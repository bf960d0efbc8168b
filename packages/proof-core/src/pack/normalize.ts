// The one way in for a pack, be it a built-in world, a file, a share code or a draft.
import { NOUN_NAMES } from '@void-gladiator/content/proofs';
import {
  type Field,
  fieldOf,
  fieldsOf,
  itemsOf,
  optional,
  refuse,
  wholeNumberOf,
} from './field.ts';
import { readId, isSameId } from './ids.ts';
import { type Legend, readLegend } from './legend.ts';
import { readLevel, readTitle } from './level.ts';
import { PACK_LIMITS } from './limits.ts';
import type { Level, Pack, PackNoun, PackResult } from './pack.ts';
import { BadPack, packTooLargeResult, quote, failedPackResult } from './problem.ts';
import { firstRepeatedKey } from './repeated-key.ts';
import { type Nouns, readPackNouns } from './vocabulary.ts';

/** The newest file format, and the newest semantics, that this release knows. */
const KNOWN = { version: 1, rules: 1 } as const;

/** In UTF-8. `JSON.stringify` leaves no lone surrogate for the encoding to refuse. */
const bytesOf = (json: unknown): number =>
  encodeURIComponent(JSON.stringify(json)).replace(/%../g, '%').length;

function checkKnown(field: Field, name: keyof typeof KNOWN): void {
  const wanted = wholeNumberOf(field, 1);
  if (wanted <= KNOWN[name]) return;
  const cause = `the pack needs ${name} ${wanted} and this release has ${name} ${KNOWN[name]}`;
  refuse(field, `newer_${name}`, `${cause}, so update the game to play it`);
}

function readLevels(field: Field, legend: Legend, nouns: Nouns): Level[] {
  const levels: Level[] = [];
  for (const entry of itemsOf(field, PACK_LIMITS.levels, 'levels')) {
    const level = readLevel(entry, legend, nouns);
    if (levels.some(({ id }) => isSameId(id, level.id))) {
      refuse(
        { ...fieldOf(entry, 'id'), level: level.id },
        'duplicate',
        'an earlier level has this id',
      );
    }
    levels.push(level);
  }
  return levels.length > 0 ? levels : refuse(field, 'empty', 'a pack needs at least one level');
}

function readPack(top: Field): Pack {
  // These come first: a newer pack may have fields that are unknown here.
  checkKnown(fieldOf(top, 'version'), 'version');
  optional(fieldOf(top, 'rules'), (rules) => checkKnown(rules, 'rules'), undefined);
  const field = fieldsOf(top, ['version', 'rules', 'id', 'title', 'nouns', 'legend', 'levels']);
  const id = readId(field('id'));
  const title = optional(field('title'), readTitle, '') || id;
  const ownNouns = optional(field('nouns'), readPackNouns, new Map<string, PackNoun>());
  const nouns = new Set([...NOUN_NAMES, ...ownNouns.keys()]);
  const levels = readLevels(field('levels'), readLegend(field('legend'), nouns), nouns);
  return { id, title, nouns: ownNouns, levels, source: top.value };
}

export function normalizePack(json: unknown): PackResult {
  try {
    const pack = readPack({ value: json, path: '', level: null });
    return bytesOf(json) > PACK_LIMITS.bytes ? packTooLargeResult() : { ok: true, pack };
  } catch (error) {
    if (error instanceof BadPack) return { ok: false, problem: error.problem };
    throw error;
  }
}

/** A position as an editor gives it. */
function placeIn(text: string, position: number): string {
  const lines = text.slice(0, position).split('\n');
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

/** The engine's words for a syntax error. */
function syntaxCause(text: string, { message }: SyntaxError): string {
  return message
    .replace(
      /(?: in JSON)? at position (\d+).*/,
      (_, position: string) => ` at ${placeIn(text, Number(position))}`,
    )
    .replace(/\s+/g, ' ');
}

export function parsePackText(text: string): PackResult {
  if (text.length > PACK_LIMITS.bytes) return packTooLargeResult();
  const json = text.replace(/^\uFEFF/, '');
  if (json.trim() === '') return failedPackResult('empty', 'The pack is empty.');
  try {
    const parsed: unknown = JSON.parse(json);
    const repeated = firstRepeatedKey(json);
    if (repeated === null) return normalizePack(parsed);
    const place = placeIn(json, repeated.position);
    return failedPackResult('duplicate', `At ${place}: ${quote(repeated.key)} is given twice.`);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return failedPackResult('bad_json', `The pack is not JSON: ${syntaxCause(json, error)}.`);
  }
}
