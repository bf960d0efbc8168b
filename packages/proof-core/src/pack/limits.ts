/** The most that a pack may hold. Lengths of text are in characters. */
export const PACK_LIMITS = {
  bytes: 1024 * 1024,
  levels: 200,
  width: 40,
  height: 30,
  /** Pieces in one cell. */
  stack: 32,
  /** Pieces in one level. */
  pieces: 4000,
  /** Added to the built-in ones. */
  nouns: 32,
  steps: 64,
  /** Moves in a recorded solution. */
  solution: 10_000,
  /** Of each kind, in one level. */
  claims: 16,
  idLength: 64,
  titleLength: 60,
  hintLength: 200,
  /** Of a noun or a channel. */
  nameLength: 16,
} as const;
