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
  /** Each property needs a bit of a 32-bit mask. */
  properties: 16,
  /** The maximum number of effects for one trigger of a property. */
  effects: 8,
  mechanics: 16,
  steps: 64,
  /** The maximum number of moves in a recorded solution. */
  solution: 10_000,
  /** The maximum length of a level's `mustForm` list, and of its `mustBreak` list. */
  claims: 16,
  idLength: 64,
  titleLength: 60,
  hintLength: 200,
  explanationLength: 80,
  /** The maximum length of the name of a noun, a property, a mechanic or a gate's channel. */
  nameLength: 16,
} as const;
