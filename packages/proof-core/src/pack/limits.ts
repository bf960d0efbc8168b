/** The maximum sizes and counts in a pack. Text lengths are in characters. */
export const PACK_LIMITS = {
  bytes: 1024 * 1024,
  levels: 200,
  width: 40,
  height: 30,
  /** The maximum number of pieces in one cell. */
  stack: 32,
  /** The maximum number of pieces in one level. */
  pieces: 4000,
  /** The maximum number of nouns that a pack adds to the built-in ones. */
  nouns: 32,
  steps: 64,
  /** The maximum number of moves in a recorded solution. */
  solution: 10_000,
  /** The maximum length of a level's `mustForm` list, and of its `mustBreak` list. */
  claims: 16,
  idLength: 64,
  titleLength: 60,
  hintLength: 200,
  /** The maximum length of the name of a noun, or of a channel that links plates to gates. */
  nameLength: 16,
} as const;
