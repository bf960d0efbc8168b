// The data for Proofs, the puzzle mode: its nouns, their sprites, and the built-in worlds.
export { BUILT_IN_NOUNS, type BuiltInNoun } from './nouns.ts';
export { NOUN_SOUNDS } from './noun-sounds.ts';
export { BUILT_IN_WORLDS } from './worlds/index.ts';
export {
  GATE_CHANNEL_COLORS,
  NOUN_LOOKS,
  OPEN_GATE_LOOK,
  createCustomNounLook,
  NON_NOUN_WORD_COLORS,
} from './looks.ts';
