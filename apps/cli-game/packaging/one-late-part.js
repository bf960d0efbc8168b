import { join } from 'node:path';
import { ROOT } from './workspace.js';

const PROGRAM = 'apps/cli-game/src/program.ts';

/** The modules that are imported on demand. The program itself is not one, since it always loads. */
export function lateModulesOf(metafile) {
  const imports = Object.values(metafile.inputs).flatMap((input) => input.imports);
  const late = imports.filter(({ kind, path }) => kind === 'dynamic-import' && path !== PROGRAM);
  return [...new Set(late.map(({ path }) => path))];
}

/**
 * An esbuild plugin that puts those modules (Proofs, co-op and the reports) in one file, which the
 * arena never loads. By default esbuild gives each its own file, and splits the code that they share
 * with the arena into dozens more, which load more slowly. See docs/performance.md for the saving.
 */
export const oneLatePart = (modules) => ({
  name: 'one-late-part',
  setup(build) {
    const files = modules.map((path) => join(ROOT, path));
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' && files.includes(join(resolveDir, path))
        ? { path: 'late', namespace: 'late' }
        : null,
    );
    build.onLoad({ filter: /^late$/, namespace: 'late' }, () => ({
      contents: modules.map((path) => `export * from './${path}';`).join('\n'),
      resolveDir: ROOT,
    }));
  },
});
