// Validates a pack's JSON and fills in the defaults. Every pack goes through here: built-in worlds,
// files, share codes, Workshop drafts and what a trusted module exports.
import { encodeUtf8 } from '@void-gladiator/shared';
import { NEWEST_RULES_VERSION, type RulesVersion } from '../words-and-moves.ts';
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
import { readColor } from './read-color.ts';
import { readLanguage } from './read-language.ts';
import { readLegend, rejectUnknownWords } from './read-legend.ts';
import { type PackContext, readLevel, readTitle } from './read-level.ts';
import { PACK_LIMITS } from './limits.ts';
import type { Level, Pack, PackResult } from './pack-types.ts';
import { PackError, packTooLargeResult } from './errors.ts';

/** The newest file format (`version`) and puzzle rules (`rules`) that this release supports. */
const SUPPORTED = { version: 1, rules: NEWEST_RULES_VERSION } as const;

const FIELDS = [
  'version',
  'rules',
  'id',
  'title',
  'color',
  'nouns',
  'properties',
  'mechanics',
  'legend',
  'levels',
] as const;

const jsonByteLength = (json: unknown): number => encodeUtf8(JSON.stringify(json)).length;

function readVersion(field: JsonField, name: keyof typeof SUPPORTED): number {
  const expected = readInteger(field, 1);
  if (expected <= SUPPORTED[name]) return expected;
  const cause = `the pack needs ${name} ${expected} and this release has ${name} ${SUPPORTED[name]}`;
  rejectField(field, `newer_${name}`, `${cause}, so update the game to play it`);
}

function readLevels(field: JsonField, setting: PackContext): Level[] {
  const levels: Level[] = [];
  for (const entry of readList(field, PACK_LIMITS.levels, 'levels')) {
    const level = readLevel(entry, setting);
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
  readVersion(getField(top, 'version'), 'version');
  const rules = readOptional(getField(top, 'rules'), (field) => readVersion(field, 'rules'), 1);
  const field = readKnownFields(top, FIELDS);
  const id = readPackOrLevelId(field('id'));
  const title = readOptional(field('title'), readTitle, '') || id;
  const color = readOptional(field('color'), readColor, null);
  const { language, nouns, words } = readLanguage(field, rules as RulesVersion);
  const legend = readLegend(field('legend'), words);
  const levels = readLevels(field('levels'), { language, words, legend });
  rejectUnknownWords(legend);
  return { id, title, color, language, nouns, levels, source: top.value };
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
