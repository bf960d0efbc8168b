// The screens of Proofs: the Index, a proof being played, the Workshop and Gift.
export type { ProofLibrary } from './library.ts';
export { createProofsScene } from './proofs-scene.ts';
export { forSharing, WORKSHOP_PACK } from './workshop/shelf.ts';
