import { sameId, SHELF } from '@void-gladiator/proof-core';
import { formatCount } from '@void-gladiator/ui';
import { Failure } from '../exit.ts';
import { openSaves } from '../saves.ts';
import { openLibrary, packFailure } from './library.ts';
import { readFileOrCode } from './pack-file.ts';

/** Every player's Workshop saves to a pack of this id, and it may be their only copy. */
const OWN_WORK = `That would replace your own proofs in ${SHELF.title}. Give the pack an id other than "${SHELF.id}", or replace them through Gift.`;

export function importPack(fileOrCode: string): void {
  const reading = readFileOrCode(fileOrCode);
  if (!reading.ok) throw packFailure(reading.problem);
  const { id, title, levels } = reading.pack;
  const saves = openSaves();
  const library = openLibrary(saves.store);
  const replaces = library.packs().some((pack) => sameId(pack.id, id));
  const refusal = replaces && sameId(id, SHELF.id) ? OWN_WORK : library.install(reading.pack);
  saves.printNotices();
  if (refusal !== null) throw new Failure(refusal);
  const count = formatCount(levels.length, 'proof');
  console.log(`${replaces ? 'Replaced' : 'Installed'} ${title} (${id}): ${count}.`);
}
