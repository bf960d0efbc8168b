/** The nouns that every pack may use without declaring them. */
export const NOUN_NAMES = [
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
export type NounName = (typeof NOUN_NAMES)[number];
