import { join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT, runPiped } from './testing/workspace.ts';

const SIMULATION = ['shared', 'proof-core', 'protocol', 'content', 'game-core', 'autopilot'];
const PURE = [...SIMULATION, 'terminal-input', 'renderer-ansi', 'menus', 'replay'];

describe('lint', () => {
  const eslint = new ESLint({ cwd: ROOT });

  /** The rules that `code` would break as the package's entry. Nothing is written. */
  async function rulesBroken(name, code) {
    const filePath = join(ROOT, 'packages', name, 'src/index.ts');
    const [{ messages }] = await eslint.lintText(code, { filePath });
    return messages.map(({ ruleId, message }) => ruleId ?? message);
  }

  // Without a stored project graph, the boundary rule lets everything through.
  beforeAll(async () => {
    const nx = join(ROOT, 'node_modules/.bin/nx');
    const { exitCode, stderr } = await runPiped([nx, 'show', 'projects']);
    expect(exitCode, stderr).toBe(0);
  });

  test.for([
    ['game-core', '@void-gladiator/renderer-ansi'],
    ['game-core', '@void-gladiator/persistence'],
    ['game-core', '../../shared/src/index.ts'],
    ['renderer-ansi', '@void-gladiator/content'],
    ['engine-loop', '@void-gladiator/protocol'],
    ['shared', '@void-gladiator/protocol'],
  ])('%s may not import %s', async ([name, source]) => {
    expect(await rulesBroken(name, `export * from '${source}';`)).toEqual([
      '@nx/enforce-module-boundaries',
    ]);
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
});

describe('the compiler', () => {
  const NODE_NAMES = ['process', 'Buffer', 'setTimeout', 'console'];

  /** Compiles the package with one more file, since an import of its own could bring in types. */
  function unknownNames(name) {
    const folder = join(ROOT, 'packages', name);
    const { options, fileNames } = ts.getParsedCommandLineOfConfigFile(
      join(folder, 'tsconfig.json'),
      {},
      ts.sys,
    );
    const probe = join(folder, 'src/probe.ts');
    const code = `export const globals = [${NODE_NAMES}];`;
    const host = ts.createCompilerHost(options);
    host.readFile = (path) => (path === probe ? code : ts.sys.readFile(path));
    const program = ts.createProgram([...fileNames, probe], options, host);
    return program
      .getSemanticDiagnostics(program.getSourceFile(probe))
      .map(({ start, length }) => code.slice(start, start + length));
  }

  test.for(PURE)("knows none of Node's globals in %s", (name) => {
    expect(unknownNames(name)).toEqual(NODE_NAMES);
  });

  test('knows them in engine-loop', () => {
    expect(unknownNames('engine-loop')).toEqual([]);
  });
});
