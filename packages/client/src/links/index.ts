// Links to a run, a pack of proofs or a co-op game, for a platform that has an address.
export { openLink } from './open-link.ts';
