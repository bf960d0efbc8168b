import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each package may import besides `shared` and `protocol`. A package's Nx tag is its name. */
const ALSO_IMPORTS = {
  audio: [],
  autopilot: [],
  clips: ['audio', 'renderer-cells', 'renderer-pixels', 'replay', 'ui'],
  content: [],
  'game-core': ['content', 'ui'],
  input: [],
  menus: ['content', 'input', 'replay', 'ui'],
  'network-lan': [],
  persistence: ['input'],
  'proof-core': ['content'],
  'proof-scenes': ['content', 'input', 'proof-core', 'ui'],
  'renderer-ansi': ['renderer-cells'],
  'renderer-cells': ['renderer-pixels', 'ui'],
  'renderer-pixels': [],
  replay: ['ui'],
  'terminal-input': ['input'],
  ui: [],
};

const BASE = ['shared', 'protocol'];
const NON_RENDERERS = Object.keys(ALSO_IMPORTS).filter((name) => !name.startsWith('renderer-'));

const MAY_IMPORT = {
  shared: [],
  protocol: ['shared'],
  'engine-loop': ['shared'],
  ...Object.fromEntries(
    Object.entries(ALSO_IMPORTS).map(([name, more]) => [name, [...BASE, ...more]]),
  ),
  client: [...BASE, 'engine-loop', ...NON_RENDERERS],
  'cli-game': ['*'],
  'web-game': ['*'],
  tests: ['*'],
};

/** In these packages, the same seed and commands must give the same state on every machine. */
const SIMULATION = ['shared', 'protocol', 'content', 'game-core', 'autopilot', 'proof-core'];

/** `Math.sqrt` and the rounding functions are exact; these may differ in their last bit. */
const INEXACT_MATH =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh hypot pow exp expm1 log log1p log2 log10 cbrt';

const TESTS = ['**/*.test.ts', '**/testing/**'];

const TESTING_ENTRIES = { regex: '/testing(/|$)', message: 'Only tests may import this.' };
const NODE_ENTRIES = {
  regex: '^node:|/node(/|$)',
  message: 'Portable code gets this from its Platform.',
};

export default defineConfig(
  { ignores: ['**/dist', '.nx'] },
  // No comment can switch a rule off. Every exception is in this file.
  { linterOptions: { noInlineConfig: true } },
  js.configs.recommended,
  ts.configs.strict,
  {
    plugins: { '@nx': nx },
    rules: {
      eqeqeq: 'error',
      '@nx/enforce-module-boundaries': [
        'error',
        {
          // The site and the terminal's bundle hold the same player, which is built in one place.
          allow: ['../cli-game/packaging/build-replay-player.js'],
          depConstraints: Object.entries(MAY_IMPORT).map(([sourceTag, allowed]) => ({
            sourceTag,
            onlyDependOnLibsWithTags: allowed,
          })),
        },
      ],
    },
  },
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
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
    files: ['{apps,packages}/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [TESTING_ENTRIES] }] },
  },
  {
    files: ['packages/**/*.ts', 'apps/web-game/src/**/*.{ts,tsx}'],
    ignores: [...TESTS, 'packages/*/src/node/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [TESTING_ENTRIES, NODE_ENTRIES] }] },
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
  {
    files: [...TESTS, 'packages/terminal-input/src/decoding/**'],
    rules: { 'no-control-regex': 'off' },
  },
  // gifenc has no types, and each project that compiles this file must find the ones beside it.
  {
    files: ['packages/clips/src/gif/gif-encoder.ts'],
    rules: { '@typescript-eslint/triple-slash-reference': 'off' },
  },
  // Vitest requires a fixture to destructure its first parameter, even if it uses none of it.
  {
    files: TESTS,
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
);
