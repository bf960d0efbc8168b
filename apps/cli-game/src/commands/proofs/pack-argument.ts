import { createServices } from '@void-gladiator/client';
import { openProofLibrary, readPack } from '@void-gladiator/client/proofs';
import {
  isModuleFileName,
  matchesTypedId,
  MAX_SHARE_CODE_LENGTH,
  parsePackFile,
  textTooLargeResult,
  type Pack,
  type PackProblem,
  type PackResult,
} from '@void-gladiator/proof-core';
import { escapeControlCharacters } from '@void-gladiator/shared';
import { CommandError } from '../../errors-and-exit-codes.ts';
import { printMessages } from '../../output/print-messages.ts';
import { readNamedFile } from '../../terminal/read-named-file.ts';
import { createTerminalPlatform } from '../../terminal/terminal-platform.ts';
import type { PackArgument } from './options.ts';
import { loadTrustedModule } from './trusted-module.ts';

export const STDIN_ARGUMENT = '-';

export const toCommandError = ({ code, message }: PackProblem): CommandError =>
  new CommandError(escapeControlCharacters(`${message} [${code}]`));

/** Stops reading at the size limit, so a pipe that never ends is refused too. */
async function readPackFromStdin(): Promise<PackResult> {
  if (process.stdin.isTTY) printMessages(['Paste a pack or a code, then press Enter and Ctrl-D.']);
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    byteCount += chunk.length;
    if (byteCount > MAX_SHARE_CODE_LENGTH) return textTooLargeResult();
    chunks.push(chunk);
  }
  return parsePackFile('The input', Buffer.concat(chunks));
}

/** Takes a file, a share code, or `-` for standard input. Only a trusted file is ever run. */
export async function readFileOrCode({ text, isTrusted }: PackArgument): Promise<PackResult> {
  if (text === STDIN_ARGUMENT) return readPackFromStdin();
  if (isTrusted && isModuleFileName(text.trim())) {
    const { kind, name } = readNamedFile(text.trim(), MAX_SHARE_CODE_LENGTH);
    if (kind === 'file') return loadTrustedModule(name);
  }
  return readPack(text, createTerminalPlatform());
}

/** A share code and the data folder hold data alone. `verb` is "shared" or "installed". */
export function rejectIfHasCode({ language }: Pack, verb: string): void {
  if (language.scripts.length === 0) return;
  const ids = language.scripts.map(({ id }) => id).join(', ');
  const message = `This pack needs the code of its mechanics (${ids}), and code cannot be ${verb}. Play the file itself, with --trust.`;
  throw toCommandError({ code: 'needs_code', path: 'mechanics', message });
}

/** Also takes the id of a pack in the Index. Only an id opens the data folder. */
export async function readPackArgument(argument: PackArgument): Promise<Pack> {
  const result = await readFileOrCode(argument);
  if (result.ok) return result.pack;
  if (result.problem.code !== 'not_found') throw toCommandError(result.problem);

  const services = createServices(createTerminalPlatform());
  const packs = openProofLibrary(services).packs();
  printMessages(services.notices());
  const pack = packs.find(({ id }) => matchesTypedId(id, argument.text));
  if (pack) return pack;
  const ids = packs.map(({ id }) => id).join(', ');
  const message = `${result.problem.message} The packs in the Index are ${ids}.`;
  throw toCommandError({ ...result.problem, message });
}
