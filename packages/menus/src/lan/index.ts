// The screens that lead to a LAN match. They have an entry of their own, to be loaded on demand.
export { createCoopScene, type CoopFacts } from './coop.ts';
export { createGuestLobbyScene } from './guest-lobby.ts';
export { createHostLobbyScene } from './host-lobby.ts';
export { createNoticeScene } from './notice.ts';
