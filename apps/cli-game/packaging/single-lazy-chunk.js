import { join } from 'node:path';
import { ROOT } from './workspace.js';

const PROGRAM = 'apps/cli-game/src/program.ts';

/**
 * The game's modules that are imported on demand. The program itself is not one, since it always
 * loads. A library that is imported on demand keeps a file of its own.
 */
export function listLazyModules(metafile) {
  const imports = Object.values(metafile.inputs).flatMap((input) => input.imports);
  const lazy = imports.filter(
    ({ kind, path, external }) =>
      kind === 'dynamic-import' && !external && !path.includes('node_modules/') && path !== PROGRAM,
  );
  return [...new Set(lazy.map(({ path }) => path))];
}

/**
 * An esbuild plugin that puts those modules (Proofs, co-op and the reports) in one file, which the
 * arena never loads. By default esbuild gives each its own file, and splits the code that they share
 * with the arena into dozens more, which load more slowly. See docs/performance.md for the saving.
 */
export const singleLazyChunk = (modules) => ({
  name: 'single-lazy-chunk',
  setup(build) {
    const files = modules.map((path) => join(ROOT, path));
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' && files.includes(join(resolveDir, path))
        ? { path: 'lazy', namespace: 'lazy' }
        : null,
    );
    build.onLoad({ filter: /^lazy$/, namespace: 'lazy' }, () => ({
      contents: modules.map((path) => `export * from './${path}';`).join('\n'),
      resolveDir: ROOT,
    }));
  },
});
