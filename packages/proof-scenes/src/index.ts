// The screens of Proofs: the Index, a proof being played, the Workshop and Gift.
export type { ProofLibrary } from './library.ts';
export { createProofsScene } from './proofs-scene.ts';
export { forSharing, SHELF } from './workshop/shelf.ts';
