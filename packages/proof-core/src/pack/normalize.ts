// Validates a pack's JSON and fills in the defaults. Every pack goes through here: built-in worlds,
// files, share codes and Workshop drafts.
import { BUILT_IN_NOUNS } from '@void-gladiator/content/proofs';
import { encodeUtf8 } from '@void-gladiator/shared';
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
import { PackError, packTooLargeResult } from './errors.ts';
import { type KnownNouns, readCustomNouns } from './read-words.ts';

/** The newest file format (`version`) and puzzle rules (`rules`) that this release supports. */
const SUPPORTED = { version: 1, rules: 1 } as const;

const jsonByteLength = (json: unknown): number => encodeUtf8(JSON.stringify(json)).length;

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
