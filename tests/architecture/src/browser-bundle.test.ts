import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { ENTRIES, PACKAGES, ROOT } from './testing/workspace.ts';

const isNodeEntry = ({ file }) => file.includes('/src/node/');
const PORTABLE = ENTRIES.filter((entry) => !isNodeEntry(entry) && !entry.name.includes('/testing'));

/** Bundles the entries for a browser, as a script that sets `entries` to a list of their exports. */
async function bundleForBrowser(entries) {
  const imports = entries.map(
    ({ file }, index) => `import * as entry${index} from ${JSON.stringify(file)};`,
  );
  const list = entries.map((_, index) => `entry${index}`);
  const { outputFiles } = await build({
    stdin: { contents: `${imports.join('\n')}\nglobalThis.entries = [${list}];`, resolveDir: ROOT },
    bundle: true,
    platform: 'browser',
    write: false,
    logLevel: 'silent',
  });
  return outputFiles[0].text;
}

test('every portable entry bundles for a browser, and loads without Node', async () => {
  expect(PORTABLE.map(({ name }) => name)).toEqual(
    expect.arrayContaining(PACKAGES.map((name) => `@void-gladiator/${name}`)),
  );
  const page = { TextEncoder, TextDecoder };
  runInNewContext(await bundleForBrowser(PORTABLE), page);
  expect(page.entries).toHaveLength(PORTABLE.length);
  expect(page.entries.flatMap(Object.keys)).toContain('startClient');
});

test.for(ENTRIES.filter(isNodeEntry))('the Node entry $name does not', async (entry) => {
  const error = expect.objectContaining({
    text: expect.stringContaining('Could not resolve "node:'),
  });
  await expect(bundleForBrowser([entry])).rejects.toMatchObject({
    errors: expect.arrayContaining([error]),
  });
});
