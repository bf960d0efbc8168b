import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Who may import whom. Each project carries its own name as its Nx tag. */
const MAY_IMPORT = {
  shared: [],
  protocol: ['shared'],
  content: ['shared', 'protocol'],
  'game-core': ['shared', 'content', 'protocol'],
  'engine-loop': ['shared'],
  'terminal-input': ['shared', 'protocol'],
  'renderer-ansi': ['shared', 'protocol'],
  persistence: ['shared', 'protocol'],
  'network-lan': ['shared', 'protocol'],
  menus: ['shared', 'content', 'protocol'],
  autopilot: ['shared', 'protocol'],
  replay: ['shared', 'protocol'],
  'proof-core': ['shared', 'content', 'protocol'],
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
