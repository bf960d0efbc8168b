import { existsSync } from 'node:fs';
import { format, parse, resolve } from 'node:path';
import type { ExportFile } from '@void-gladiator/client';
import { escapeControlCharacters } from '@void-gladiator/shared';
import { openOutputFile } from '../output/output-file.ts';

/** `run.gif`, or else `run-2.gif`, `run-3.gif` and so on. */
function findFreePath(wanted: string): string {
  const { dir, name, ext } = parse(wanted);
  let path = wanted;
  for (let number = 2; existsSync(path); number++)
    path = format({ dir, name: `${name}-${number}`, ext });
  return path;
}

/** Writes into the folder that the game was started in, and never over a file. */
export function openExportFile(name: string, onSaved: (message: string) => void): ExportFile {
  const path = findFreePath(resolve(name));
  const file = openOutputFile(path);
  return {
    ...file,
    finish() {
      file.finish();
      const message = `Saved as ${escapeControlCharacters(path)}`;
      onSaved(message);
      return message;
    },
  };
}
