// LAN co-op: hosting and joining a game over any `Network`. The TCP one is in the `./node` entry.
export { announceGame } from './discovery/announce-game.ts';
export type { Discovery } from './discovery/discovery.ts';
export { searchForGames } from './discovery/search-for-games.ts';
export { WRONG_CODE_MESSAGE } from './guest/disconnect-messages.ts';
export { joinGame, type JoinGameOptions } from './guest/join-game.ts';
export { hostGame, type HostedGame, type HostGameOptions } from './host/host-game.ts';
export { HostingError } from './hosting-error.ts';
export type { LanPlatform } from './lan-platform.ts';
export { parseJoinLink } from './network/join-link.ts';
export type { Network } from './network/network.ts';
export type { Transport } from './network/transport.ts';
export { createJitterBuffer } from './jitter-buffer.ts';
