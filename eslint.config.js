import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each package may import besides `shared` and `protocol`. Its name is its Nx tag. */
const ALSO_IMPORTS = {
  autopilot: [],
  client:
    'autopilot content engine-loop game-core input menus network-lan persistence proof-core proof-scenes replay ui'.split(
      ' ',
    ),
  content: [],
  'game-core': ['content', 'ui'],
  input: [],
  menus: ['content', 'input', 'replay', 'ui'],
  'network-lan': [],
  persistence: ['input'],
  'proof-core': ['content'],
  'proof-scenes': ['content', 'input', 'proof-core', 'ui'],
  'renderer-ansi': ['renderer-cells'],
  'renderer-cells': ['ui'],
  replay: ['ui'],
  'terminal-input': ['input'],
  ui: [],
};

const MAY_IMPORT = {
  shared: [],
  protocol: ['shared'],
  'engine-loop': ['shared'],
  ...Object.fromEntries(
    Object.entries(ALSO_IMPORTS).map(([name, others]) => [name, ['shared', 'protocol', ...others]]),
  ),
  'cli-game': ['*'],
  tests: ['*'],
};

/** The same seed and commands must give the same state here, on every machine. */
const SIMULATION = ['shared', 'protocol', 'content', 'game-core', 'autopilot', 'proof-core'];

/** `Math.sqrt` and the rounding functions are exact; these may differ in their last bit. */
const INEXACT_MATH =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh hypot pow exp expm1 log log1p log2 log10 cbrt';

const TESTS = ['**/*.test.ts', '**/testing/**'];

export default defineConfig(
  { ignores: ['**/dist', '.nx'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    plugins: { '@nx': nx },
    rules: {
      eqeqeq: 'error',
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints: Object.entries(MAY_IMPORT).map(([sourceTag, allowed]) => ({
            sourceTag,
            onlyDependOnLibsWithTags: allowed,
          })),
        },
      ],
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.ts'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: SIMULATION.map((name) => `packages/${name}/**/*.ts`),
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'Count ticks instead.' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from a seeded Random.' },
        ...INEXACT_MATH.split(' ').map((property) => ({
          object: 'Math',
          property,
          message: 'Its last bit varies between engines. See angle.ts and vector.ts in shared.',
        })),
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(BinaryExpression[operator="**"], [operator="**="])',
          message: 'Its last bit varies between engines. Multiply instead.',
        },
      ],
    },
  },
  {
    files: ['packages/content/**/*.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { name: '@void-gladiator/protocol', allowTypeImports: true },
      ],
    },
  },
  { files: TESTS, rules: { 'no-control-regex': 'off' } },
);
