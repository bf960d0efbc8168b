// Saves drafts to the player's own pack in the Index, and builds the pack that shares a draft.
import { hashJson } from '@void-gladiator/shared';
import type { ProofLibrary } from '../proof-library.ts';
import {
  isSameId,
  hasLevelsArray,
  normalizePack,
  WORKSHOP_PACK_ID_AND_TITLE,
  type Level,
  type Pack,
  type PackResult,
} from '@void-gladiator/proof-core';
import { levelToDraft, draftToLevelJson, draftToPack } from './draft-json.ts';
import { findNounTakenByRules2, rulesNeededBy } from './draft-words.ts';
import type { Draft } from './draft.ts';

type PackStore = Pick<ProofLibrary, 'packs' | 'install'>;

const MAX_SLUG_LENGTH = 24;

const slugOf = (title: string): string =>
  (title.toLowerCase().match(/[a-z0-9]+/g) ?? ['proof']).join('-').slice(0, MAX_SLUG_LENGTH);

/** Hashes a draft, ignoring its recorded solution. */
const hashDraft = (draft: Draft): string =>
  hashJson(draftToLevelJson({ ...draft, solution: null }, ''));

export const findWorkshopPack = (library: PackStore): Pack | undefined =>
  library.packs().find(({ id }) => isSameId(id, WORKSHOP_PACK_ID_AND_TITLE.id));

export const listSavedLevels = (library: PackStore): readonly Level[] =>
  findWorkshopPack(library)?.levels ?? [];

/** The saved level with the same title as the draft, if any. */
export const findSavedLevelByTitle = (library: PackStore, { title }: Draft): Level | undefined =>
  listSavedLevels(library).find((level) => level.title === title);

/** Whether the level and the draft are the same, apart from any recorded solution. */
export const matchesDraft = (level: Level, draft: Draft): boolean =>
  hashDraft(levelToDraft(level)) === hashDraft(draft);

/** A changed draft gets a new id, so that it does not inherit the old level's best score. */
const levelIdOf = (draft: Draft): string => `${slugOf(draft.title)}-${hashDraft(draft)}`;

/** A pack's keys may be in any case, and it must not have one twice. */
const withRules = (source: object, rules: number): object => ({
  ...Object.fromEntries(
    Object.entries(source).filter(([key]) => key === 'rules' || key.toLowerCase() !== 'rules'),
  ),
  rules,
});

/**
 * Saves the draft, replacing any level with the same title. Returns an error message, or `null`.
 * The pack has rules 2 only while something in it needs them. Its other proofs play the same in both.
 */
export function saveToWorkshopPack(library: PackStore, draft: Draft): string | null {
  const pack = findWorkshopPack(library);
  const source = pack?.source ?? {
    version: 1,
    rules: 1,
    ...WORKSHOP_PACK_ID_AND_TITLE,
    legend: {},
    levels: [],
  };
  if (!hasLevelsArray(source))
    return `The pack "${WORKSHOP_PACK_ID_AND_TITLE.id}" is not the Workshop's own.`;
  const rules = rulesNeededBy(draft);
  const takenNoun = pack && rules === 2 ? findNounTakenByRules2(pack) : undefined;
  if (takenNoun !== undefined) {
    const cause = `${WORKSHOP_PACK_ID_AND_TITLE.title} has its own noun ${takenNoun.toUpperCase()}`;
    return `${cause}, so it cannot take NOT, HAS, OPEN, SHUT or TEXT. You can still share this proof.`;
  }
  const level = draftToLevelJson(draft, levelIdOf(draft));
  const index = listSavedLevels(library).findIndex(({ title }) => title === draft.title);
  const levels = index < 0 ? [...source.levels, level] : source.levels.with(index, level);
  const oldest = normalizePack(withRules({ ...source, levels }, rules));
  const mayNeedRules2 = !oldest.ok && pack?.language.rules === 2;
  const result = mayNeedRules2 ? normalizePack({ ...source, levels }) : oldest;
  return result.ok ? library.install(result.pack) : result.problem.message;
}

/**
 * A pack of this one draft. Its id hashes the content, so it never replaces a different shared
 * pack.
 */
export function createPackForSharing(draft: Draft): PackResult {
  return draftToPack(draft, levelIdOf(draft), slugOf(draft.title));
}
