import { createServices } from '@void-gladiator/client';
import { openProofLibrary, readPack } from '@void-gladiator/client/proofs';
import { isSameId, type Pack, type PackProblem } from '@void-gladiator/proof-core';
import { CommandError } from '../../errors-and-exit-codes.ts';
import { escapeControlCharacters } from '../../output/escape-text.ts';
import { printMessages } from '../../output/print-messages.ts';
import { createTerminalPlatform } from '../../terminal/terminal-platform.ts';

export const toCommandError = ({ code, message }: PackProblem): CommandError =>
  new CommandError(escapeControlCharacters(`${message} [${code}]`));

/** Takes a file, a share code, or the id of a pack in the Index. Only an id opens the data folder. */
export function readPackArgument(text: string): Pack {
  const platform = createTerminalPlatform();
  const result = readPack(text, platform);
  if (result.ok) return result.pack;
  if (result.problem.code !== 'not_found') throw toCommandError(result.problem);

  const services = createServices(platform);
  const packs = openProofLibrary(services).packs();
  printMessages(services.notices());
  const pack = packs.find(({ id }) => isSameId(id, text.trim()));
  if (pack) return pack;
  const ids = packs.map(({ id }) => id).join(', ');
  const message = `${result.problem.message} The packs in the Index are ${ids}.`;
  throw toCommandError({ ...result.problem, message });
}
