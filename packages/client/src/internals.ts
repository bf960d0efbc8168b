// Parts of the client that the benchmarks and end-to-end tests run without a game loop.
export { createGuestMatch } from './coop/guest-match.ts';
export { createHostMatch } from './coop/host-match.ts';
export { startReplayRecording } from './replays/replay-recording.ts';
export { createTitleFromStore } from './title/create-title.ts';
export { createProofsFromStore } from './proofs/create-proofs.ts';
export { parseLink } from './links/parse-link.ts';
export { openShare } from './share/open-share.ts';
export { createGhostFollower } from './ghosts/ghost-follower.ts';
