import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { beforeAll, describe, expect, test } from 'vitest';
import { PACKAGES, ROOT } from './testing/workspace.ts';

const SIMULATION = ['shared', 'proof-core', 'protocol', 'content', 'game-core', 'autopilot'];
const BOUNDARIES = '@nx/enforce-module-boundaries';

// None of the rules tested here needs type information, which is slow to load.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: ts.configs.disableTypeChecked });

/** The messages that `code` would get as the package's entry. Nothing is written. */
async function lint(name, code, file = 'src/index.ts') {
  const [{ messages }] = await eslint.lintText(code, {
    filePath: join(ROOT, 'packages', name, file),
  });
  return messages;
}

const rulesBroken = async (...args) =>
  (await lint(...args)).map(({ ruleId, message }) => ruleId ?? message);

/** What docs/architecture.md's table says that a package may import. */
function documentedImports(name) {
  const docs = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8');
  const cell = docs
    .split('\n')
    .find((line) => line.startsWith(`| \`${name}\``))
    .split('|')[3];
  if (cell.includes('all but the renderers'))
    return PACKAGES.filter((other) => !other.startsWith('renderer-'));
  const base = { shared: [], 'engine-loop': ['shared'] }[name] ?? ['shared', 'protocol'];
  return [...base, ...(cell.match(/[\w-]+/g) ?? [])];
}

// Without a stored project graph, the boundary rule lets everything through.
beforeAll(() => {
  const nx = createRequire(import.meta.url).resolve('nx');
  execFileSync(process.execPath, [nx, 'show', 'projects'], { cwd: ROOT, stdio: 'pipe' });
});

test.for(PACKAGES)(
  '%s may import what the architecture table says, and nothing else',
  async (name) => {
    const others = PACKAGES.filter((other) => other !== name);
    const code = others.map((other) => `export * from '@void-gladiator/${other}';`).join('\n');
    const refused = (await lint(name, code))
      .filter(({ ruleId }) => ruleId === BOUNDARIES)
      .map(({ line }) => others[line - 1]);
    expect(refused).toEqual(others.filter((other) => !documentedImports(name).includes(other)));
  },
);

test('a relative path may not reach into another package', async () => {
  expect(await rulesBroken('game-core', `export * from '../../shared/src/index.ts';`)).toEqual([
    BOUNDARIES,
  ]);
});

test.for(['node:fs', '@void-gladiator/persistence/node', '@void-gladiator/persistence/testing'])(
  'portable code may not import %s',
  async (source) => {
    expect(await rulesBroken('client', `export * from '${source}';`)).toEqual([
      'no-restricted-imports',
    ]);
  },
);

test('a Node entry may import Node', async () => {
  expect(await rulesBroken('persistence', `export * from 'node:fs';`, 'src/node/index.ts')).toEqual(
    [],
  );
});

test('a comment cannot switch the boundary rule off', async () => {
  const code = `// eslint-disable-next-line\nexport * from '@void-gladiator/persistence';`;
  expect(await rulesBroken('game-core', code)).toContain(BOUNDARIES);
});

test('game-core may import content, and use exact arithmetic', async () => {
  const code = `export * from '@void-gladiator/content'; export const x = Math.sqrt(2);`;
  expect(await rulesBroken('game-core', code)).toEqual([]);
});

describe.for(SIMULATION)('the simulation in %s', (name) => {
  test.for([
    ['Math.random()', 'no-restricted-properties'],
    ['Math.sin(1)', 'no-restricted-properties'],
    ['Date.now()', 'no-restricted-globals'],
    ['2 ** 0.5', 'no-restricted-syntax'],
  ])('may not use %s', async ([expression, rule]) => {
    expect(await rulesBroken(name, `export const x = ${expression};`)).toEqual([rule]);
  });
});
