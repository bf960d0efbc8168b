// What Proofs keeps. A pack is stored as it came: its meaning is for the normalizer to judge.
export { openProofShelf, type ProofShelf } from './shelf.ts';
