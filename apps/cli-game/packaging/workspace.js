import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export const manifestIn = (folder) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

function entriesOf(folder) {
  const { name, exports } = manifestIn(folder);
  return Object.entries(typeof exports === 'string' ? { '.': exports } : exports).map(
    ([subpath, file]) => [name + subpath.slice(1), join(folder, file)],
  );
}

/** Each package's entries, by import name. npm, installing from a git URL, makes no links to them. */
export const packageEntries = () =>
  Object.fromEntries(
    readdirSync(join(ROOT, 'packages'), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .flatMap(({ name }) => entriesOf(join(ROOT, 'packages', name))),
  );
