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

/** Maps each package entry to its file. When npm installs from a git URL, it does not link the packages. */
export const packageEntries = () =>
  Object.fromEntries(
    readdirSync(join(ROOT, 'packages'), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .flatMap(({ name }) => entriesOf(join(ROOT, 'packages', name))),
  );
