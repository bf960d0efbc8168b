// The data for Proofs, the puzzle mode: its nouns, their sprites, and the built-in worlds.
export { NOUN_NAMES, type NounName } from './nouns.ts';
export { BUILT_IN_WORLDS } from './worlds/index.ts';
export {
  CHANNEL_COLORS,
  NOUN_LOOKS,
  OPEN_GATE_LOOK,
  createCustomNounLook,
  WORD_COLORS,
} from './looks.ts';
