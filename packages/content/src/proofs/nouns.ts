/** The nouns that every pack may use without declaring them. */
export const BUILT_IN_NOUNS = [
  'hero',
  'bug',
  'skull',
  'flag',
  'tile',
  'grass',
  'lava',
  'rock',
  'wall',
  'water',
  'heart',
  'crate',
  'ice',
  'gate',
  'plate',
] as const;
export type BuiltInNoun = (typeof BUILT_IN_NOUNS)[number];
