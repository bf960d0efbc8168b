import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

const manifestOf = (name) => join(ROOT, 'packages', name, 'package.json');

export const PACKAGES = readdirSync(join(ROOT, 'packages')).filter((name) =>
  existsSync(manifestOf(name)),
);

/** Every package's entries, each with its import name and its file. */
export const ENTRIES = PACKAGES.flatMap((folder) => {
  const { name, exports } = JSON.parse(readFileSync(manifestOf(folder), 'utf8'));
  return Object.entries(typeof exports === 'string' ? { '.': exports } : exports).map(
    ([subpath, file]) => ({
      name: name + subpath.slice(1),
      file: join(ROOT, 'packages', folder, file),
    }),
  );
});
