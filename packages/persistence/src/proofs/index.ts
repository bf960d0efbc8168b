// The stored data of Proofs. A pack is stored unchecked: `proof-core` validates it when it is loaded.
export { openProofStore, type ProofStore } from './proof-store.ts';
