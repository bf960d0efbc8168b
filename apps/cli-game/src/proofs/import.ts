import { sameId } from '@void-gladiator/proof-core';
import { Failure } from '../exit.ts';
import { openSaves } from '../saves.ts';
import { openLibrary, packFailure } from './library.ts';
import { readFileOrCode } from './pack-file.ts';

export function importPack(fileOrCode: string): void {
  const reading = readFileOrCode(fileOrCode);
  if (!reading.ok) throw packFailure(reading.problem);
  const { id, title, levels } = reading.pack;
  const saves = openSaves();
  const library = openLibrary(saves.store);
  const replaces = library.packs().some((pack) => sameId(pack.id, id));
  const refusal = library.install(reading.pack);
  saves.printNotices();
  if (refusal !== null) throw new Failure(refusal);
  const count = `${levels.length} ${levels.length === 1 ? 'proof' : 'proofs'}`;
  console.log(`${replaces ? 'Replaced' : 'Installed'} ${title} (${id}): ${count}.`);
}
