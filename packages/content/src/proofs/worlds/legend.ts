import type { LevelLegend } from './world-format.ts';

/**
 * Maps the characters in the built-in levels' rows to pieces. A lowercase letter is a thing, and
 * the same letter in uppercase is the word for that thing.
 */
export const BUILT_IN_WORLD_LEGEND: LevelLegend = {
  h: { thing: 'hero' },
  H: { word: 'hero' },
  b: { thing: 'bug' },
  B: { word: 'bug' },
  k: { thing: 'skull' },
  K: { word: 'skull' },
  f: { thing: 'flag' },
  F: { word: 'flag' },
  t: { thing: 'tile' },
  T: { word: 'tile' },
  g: { thing: 'grass' },
  G: { word: 'grass' },
  l: { thing: 'lava' },
  L: { word: 'lava' },
  r: { thing: 'rock' },
  R: { word: 'rock' },
  w: { thing: 'wall' },
  W: { word: 'wall' },
  a: { thing: 'water' },
  A: { word: 'water' },
  v: { thing: 'heart' },
  V: { word: 'heart' },
  c: { thing: 'crate' },
  C: { word: 'crate' },
  i: { thing: 'ice' },
  I: { word: 'ice' },
  d: { thing: 'gate' },
  D: { word: 'gate' },
  p: { thing: 'plate' },
  P: { word: 'plate' },

  '=': { word: 'is' },
  '&': { word: 'and' },
  Y: { word: 'you' },
  '*': { word: 'win' },
  S: { word: 'stop' },
  '>': { word: 'push' },
  '~': { word: 'sink' },
  X: { word: 'defeat' },
  '^': { word: 'hot' },
  '%': { word: 'melt' },
  M: { word: 'move' },
  '?': { word: 'frail' },
};

/** The legend of the built-in worlds that have rules 2. */
export const RULES_2_WORLD_LEGEND: LevelLegend = {
  ...BUILT_IN_WORLD_LEGEND,
  '!': { word: 'not' },
  '+': { word: 'has' },
  '(': { word: 'open' },
  ')': { word: 'shut' },
  '"': { word: 'text' },
};
