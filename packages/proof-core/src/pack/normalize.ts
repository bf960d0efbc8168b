// Validates a pack's JSON and fills in the defaults. Every pack goes through here: built-in worlds,
// files, share codes and Workshop drafts.
import { BUILT_IN_NOUNS } from '@void-gladiator/content/proofs';
import {
  type JsonField,
  getField,
  readKnownFields,
  readList,
  readOptional,
  rejectField,
  readInteger,
} from './json-field.ts';
import { readPackOrLevelId, isSameId } from './ids.ts';
import { type PackLegend, readLegend } from './read-legend.ts';
import { readLevel, readTitle } from './read-level.ts';
import { PACK_LIMITS } from './limits.ts';
import type { Level, Pack, CustomNounStyle, PackResult } from './pack-types.ts';
import { PackError, packTooLargeResult, quoteForMessage, failedPackResult } from './errors.ts';
import { findDuplicateKey } from './duplicate-key.ts';
import { type KnownNouns, readCustomNouns } from './read-words.ts';

/** The newest file format (`version`) and puzzle rules (`rules`) that this release supports. */
const SUPPORTED = { version: 1, rules: 1 } as const;

/** The JSON's size in UTF-8. `JSON.stringify` escapes lone surrogates, so encoding cannot throw. */
const jsonByteLength = (json: unknown): number =>
  encodeURIComponent(JSON.stringify(json)).replace(/%../g, '%').length;

function checkSupported(field: JsonField, name: keyof typeof SUPPORTED): void {
  const expected = readInteger(field, 1);
  if (expected <= SUPPORTED[name]) return;
  const cause = `the pack needs ${name} ${expected} and this release has ${name} ${SUPPORTED[name]}`;
  rejectField(field, `newer_${name}`, `${cause}, so update the game to play it`);
}

function readLevels(field: JsonField, legend: PackLegend, nouns: KnownNouns): Level[] {
  const levels: Level[] = [];
  for (const entry of readList(field, PACK_LIMITS.levels, 'levels')) {
    const level = readLevel(entry, legend, nouns);
    if (levels.some(({ id }) => isSameId(id, level.id))) {
      rejectField(
        { ...getField(entry, 'id'), level: level.id },
        'duplicate',
        'an earlier level has this id',
      );
    }
    levels.push(level);
  }
  return levels.length > 0
    ? levels
    : rejectField(field, 'empty', 'a pack needs at least one level');
}

function readPack(top: JsonField): Pack {
  // The versions are checked first, because a newer pack may have fields that are unknown here.
  checkSupported(getField(top, 'version'), 'version');
  readOptional(getField(top, 'rules'), (rules) => checkSupported(rules, 'rules'), undefined);
  const field = readKnownFields(top, [
    'version',
    'rules',
    'id',
    'title',
    'nouns',
    'legend',
    'levels',
  ]);
  const id = readPackOrLevelId(field('id'));
  const title = readOptional(field('title'), readTitle, '') || id;
  const ownNouns = readOptional(
    field('nouns'),
    readCustomNouns,
    new Map<string, CustomNounStyle>(),
  );
  const nouns = new Set([...BUILT_IN_NOUNS, ...ownNouns.keys()]);
  const levels = readLevels(field('levels'), readLegend(field('legend'), nouns), nouns);
  return { id, title, nouns: ownNouns, levels, source: top.value };
}

/** Validates parsed JSON, and returns the pack or its first problem. */
export function normalizePack(json: unknown): PackResult {
  try {
    const pack = readPack({ value: json, path: '', level: null });
    return jsonByteLength(json) > PACK_LIMITS.bytes ? packTooLargeResult() : { ok: true, pack };
  } catch (error) {
    if (error instanceof PackError) return { ok: false, problem: error.problem };
    throw error;
  }
}

/** Formats an offset into the text as a line and column, counted from 1. */
function formatLineAndColumn(text: string, position: number): string {
  const lines = text.slice(0, position).split('\n');
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

/** The JavaScript engine's error message, with its offset replaced by a line and column. */
function describeSyntaxError(text: string, { message }: SyntaxError): string {
  return message
    .replace(
      /(?: in JSON)? at position (\d+).*/,
      (_, position: string) => ` at ${formatLineAndColumn(text, Number(position))}`,
    )
    .replace(/\s+/g, ' ');
}

export function parsePackText(text: string): PackResult {
  if (text.length > PACK_LIMITS.bytes) return packTooLargeResult();
  const json = text.replace(/^\uFEFF/, '');
  if (json.trim() === '') return failedPackResult('empty', 'The pack is empty.');
  try {
    const parsed: unknown = JSON.parse(json);
    const repeated = findDuplicateKey(json);
    if (repeated === null) return normalizePack(parsed);
    const location = formatLineAndColumn(json, repeated.position);
    return failedPackResult(
      'duplicate',
      `At ${location}: ${quoteForMessage(repeated.key)} is given twice.`,
    );
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return failedPackResult(
      'bad_json',
      `The pack is not JSON: ${describeSyntaxError(json, error)}.`,
    );
  }
}
