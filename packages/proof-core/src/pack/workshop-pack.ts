import { hashJson } from '@void-gladiator/shared';
import { isSameId } from './ids.ts';
import type { Pack } from './pack-types.ts';

/** The pack that the Workshop saves the player's own proofs to. */
export const WORKSHOP_PACK_ID_AND_TITLE = { id: 'workshop', title: 'My Workshop' };

/** Whether a pack's JSON has its levels under `levels` in lower case, as the Workshop writes it. */
export const hasLevelsArray = (source: unknown): source is { levels: unknown[] } =>
  typeof source === 'object' &&
  source !== null &&
  'levels' in source &&
  Array.isArray(source.levels);

/**
 * Gives the Workshop pack a unique id, so that sharing it does not replace the receiver's own
 * Workshop pack. Any other pack is returned unchanged.
 */
export function withShareableId(pack: Pack): Pack {
  if (!isSameId(pack.id, WORKSHOP_PACK_ID_AND_TITLE.id) || !hasLevelsArray(pack.source))
    return pack;
  const id = `${WORKSHOP_PACK_ID_AND_TITLE.id}-${hashJson(pack.source)}`;
  return { ...pack, id, source: { ...pack.source, id } };
}
