// Where a finished draft goes: into the player's own pack in the Index, or into a pack to give away.
import { hashJson } from '@void-gladiator/shared';
import * as v from 'valibot';
import type { ProofLibrary } from '../library.ts';
import {
  isSameId,
  normalizePack,
  type Level,
  type Pack,
  type PackResult,
} from '@void-gladiator/proof-core';
import { draftOf, levelJson, readLevels } from './draft-json.ts';
import type { Draft } from './draft.ts';

type Shelves = Pick<ProofLibrary, 'packs' | 'install'>;

export const WORKSHOP_PACK = { id: 'workshop', title: 'My Workshop' };
const MAX_SLUG_LENGTH = 24;
const SourceSchema = v.looseObject({ levels: v.array(v.unknown()) });

const slugOf = (title: string): string =>
  (title.toLowerCase().match(/[a-z0-9]+/g) ?? ['proof']).join('-').slice(0, MAX_SLUG_LENGTH);

/** The same for two drafts that differ only in whether the solver has been asked. */
const fingerprint = (draft: Draft): string => hashJson(levelJson({ ...draft, solution: null }, ''));

const shelfOf = (library: Shelves): Pack | undefined =>
  library.packs().find(({ id }) => isSameId(id, WORKSHOP_PACK.id));

export const savedLevels = (library: Shelves): readonly Level[] => shelfOf(library)?.levels ?? [];

export const namesakeOf = (library: Shelves, { title }: Draft): Level | undefined =>
  savedLevels(library).find((level) => level.title === title);

export const isSavedAs = (level: Level, draft: Draft): boolean =>
  fingerprint(draftOf(level)) === fingerprint(draft);

/** A changed board gets a new id, so that it does not inherit the mark of the one it replaces. */
const levelIdOf = (draft: Draft): string => `${slugOf(draft.title)}-${fingerprint(draft)}`;

/** Takes the place of a level with the same title. Gives why it could not, or `null`. */
export function shelve(library: Shelves, draft: Draft): string | null {
  const shelf = shelfOf(library);
  const source = shelf?.source ?? {
    version: 1,
    rules: 1,
    ...WORKSHOP_PACK,
    legend: {},
    levels: [],
  };
  if (!v.is(SourceSchema, source))
    return `The pack "${WORKSHOP_PACK.id}" is not the Workshop's own.`;
  const level = levelJson(draft, levelIdOf(draft));
  const index = savedLevels(library).findIndex(({ title }) => title === draft.title);
  const levels = index < 0 ? [...source.levels, level] : source.levels.with(index, level);
  const reading = normalizePack({ ...source, levels });
  return reading.ok ? library.install(reading.pack) : reading.problem.message;
}

/** Its id comes from all that it holds, so one gift never replaces a different one. */
export function giftOf(draft: Draft): PackResult {
  return readLevels(levelIdOf(draft), draft.title, [levelJson(draft, slugOf(draft.title))]);
}

/** Every player's own pack has the same id, so it leaves under another. */
export function forSharing(pack: Pack): Pack {
  if (!isSameId(pack.id, WORKSHOP_PACK.id) || !v.is(SourceSchema, pack.source)) return pack;
  const id = `${WORKSHOP_PACK.id}-${hashJson(pack.source)}`;
  return { ...pack, id, source: { ...pack.source, id } };
}
