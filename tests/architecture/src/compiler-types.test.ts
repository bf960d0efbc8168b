import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { PACKAGES, ROOT } from './testing/workspace.ts';

const NODE_GLOBALS = ['process', 'Buffer', 'setTimeout', 'console'];
const DOM_GLOBALS = ['document', 'window'];

const readProject = (folder) =>
  ts.getParsedCommandLineOfConfigFile(join(ROOT, folder, 'tsconfig.json'), {}, ts.sys);

/** Compiles the whole project with one more file, since any of its imports could bring in types. */
function unknownGlobals(folder) {
  const { options, fileNames } = readProject(folder);
  const probe = join(ROOT, folder, 'probe.ts');
  const code = `export const globals = [${[...NODE_GLOBALS, ...DOM_GLOBALS]}];`;
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (path === probe ? code : ts.sys.readFile(path));
  const program = ts.createProgram([...fileNames, probe], options, host);
  return program
    .getSemanticDiagnostics(program.getSourceFile(probe))
    .map(({ start, length }) => code.slice(start, start + length));
}

test('every package is compiled as portable code', () => {
  const entries = PACKAGES.map((name) => join(ROOT, 'packages', name, 'src/index.ts'));
  expect(readProject('packages').fileNames).toEqual(expect.arrayContaining(entries));
});

test('portable code has neither Node’s globals nor the DOM’s', () => {
  expect(unknownGlobals('packages')).toEqual([...NODE_GLOBALS, ...DOM_GLOBALS]);
});

test('a Node entry has Node’s globals', () => {
  expect(unknownGlobals('packages/engine-loop/src/node')).toEqual(DOM_GLOBALS);
});
