/** The esbuild options for all timed code, so that today's and a release's are built alike. */
export const BUNDLE_OPTIONS = {
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
  target: 'node20',
  format: 'esm',
  minifySyntax: true,
};
