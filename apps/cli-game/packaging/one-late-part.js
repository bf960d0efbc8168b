import { join } from 'node:path';
import { ROOT } from './workspace.js';

const GAME = 'apps/cli-game/src/game/game.ts';

/** What a build reaches by `import()`, apart from the game itself. */
export function lateModulesOf(metafile) {
  const imports = Object.values(metafile.inputs).flatMap((input) => input.imports);
  const late = imports.filter(({ kind, path }) => kind === 'dynamic-import' && path !== GAME);
  return [...new Set(late.map(({ path }) => path))];
}

/**
 * An esbuild plugin. Node reads all of a file before it runs any, so Proofs, co-op and the reports
 * go in a file that the arena never loads. They share one: a file for each would cut what they have
 * in common with the arena into dozens of pieces, which load slower than the whole.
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
