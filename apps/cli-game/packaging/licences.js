import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { manifestIn, ROOT } from './workspace.js';

const LIBRARY_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function licenceOf(folder) {
  const { name, version, license, author } = manifestIn(folder);
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file && !(license && author))
    throw new Error(`${name} names no licence and author, so it cannot be bundled.`);
  const text = file
    ? readFileSync(join(folder, file), 'utf8').trim()
    : `${license} licence. Copyright ${author.name ?? author}. The package has no licence file.`;
  return `== ${name} ${version} ==\n\n${text}\n`;
}

/** The licence texts of the libraries that these files belong to. Paths are relative to the root. */
export function licencesOf(files) {
  const folders = files.flatMap((file) => LIBRARY_FOLDER.exec(resolve(ROOT, file))?.[0] ?? []);
  const licences = [...new Set(folders)].map(licenceOf).sort();
  return ['Void Gladiator contains these libraries.\n', ...licences].join('\n');
}
