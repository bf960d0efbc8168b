// Runs a pack that is a JavaScript module. This is the only place that runs a pack's file, and only
// `--trust` on the command line leads here.
import { realpathSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findDataFolder } from '@void-gladiator/persistence/node';
import { failedPackResult, normalizePack, type PackResult } from '@void-gladiator/proof-core';

function isInDataFolder(realPath: string): boolean {
  try {
    const path = relative(realpathSync(findDataFolder()), realPath);
    return path.split(sep)[0] !== '..' && !isAbsolute(path);
  } catch {
    // The game has not made its data folder yet.
    return false;
  }
}

/** Node gives the line of a mistake only in the stack trace. */
function describeError(error: unknown, realPath: string): string {
  if (!(error instanceof Error)) return String(error);
  const afterName = error.stack?.split(`${realPath}:`)[1] ?? '';
  const line = /^\d+/.exec(afterName)?.[0];
  return `${error.message.split('\n')[0]}${line === undefined ? '' : ` (line ${line})`}`;
}

/** The pack is `module.exports`, or an ES module's default export, or else all its exports. */
export async function loadTrustedModule(file: string): Promise<PackResult> {
  const realPath = realpathSync(file);
  if (isInDataFolder(realPath)) {
    const message = `${file} is in the game's data folder, from which nothing is ever run. Move it elsewhere.`;
    return failedPackResult('in_data_folder', message);
  }
  try {
    const exports = (await import(pathToFileURL(realPath).href)) as { default?: unknown };
    const pack = exports.default ?? { ...exports };
    if (Object.keys(pack).length > 0) return normalizePack(pack);
    const advice = 'Give the pack to module.exports, or to export default';
    return failedPackResult('bad_module', `${file} exports no pack. ${advice}.`);
  } catch (error) {
    return failedPackResult('bad_module', `${file} failed: ${describeError(error, realPath)}`);
  }
}
