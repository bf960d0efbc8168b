import { createServices } from '@void-gladiator/client';
import { openProofLibrary } from '@void-gladiator/client/proofs';
import { isSameId, WORKSHOP_PACK_ID_AND_TITLE } from '@void-gladiator/proof-core';
import { formatCount } from '@void-gladiator/ui';
import { CommandError } from '../../errors-and-exit-codes.ts';
import { printMessages } from '../../output/print-messages.ts';
import { createTerminalPlatform } from '../../terminal/terminal-platform.ts';
import type { PackArgument } from './options.ts';
import { readFileOrCode, rejectIfHasCode, toCommandError } from './pack-argument.ts';

/** Every player's Workshop saves under the same pack id, and that pack may be their only copy. */
const REPLACES_WORKSHOP_MESSAGE = `That would replace your own proofs in ${WORKSHOP_PACK_ID_AND_TITLE.title}. Give the pack an id other than "${WORKSHOP_PACK_ID_AND_TITLE.id}", or replace them through Gift.`;

export async function importPack(argument: PackArgument): Promise<void> {
  const result = await readFileOrCode(argument);
  if (!result.ok) throw toCommandError(result.problem);
  rejectIfHasCode(result.pack, 'installed');
  const { id, title, levels } = result.pack;
  const services = createServices(createTerminalPlatform());
  const library = openProofLibrary(services);
  const replaces = library.packs().some((pack) => isSameId(pack.id, id));
  const error =
    replaces && isSameId(id, WORKSHOP_PACK_ID_AND_TITLE.id)
      ? REPLACES_WORKSHOP_MESSAGE
      : library.install(result.pack);
  printMessages(services.notices());
  if (error !== null) throw new CommandError(error);
  const count = formatCount(levels.length, 'proof');
  console.log(`${replaces ? 'Replaced' : 'Installed'} ${title} (${id}): ${count}.`);
}
