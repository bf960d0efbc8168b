// The link between a hosting game and its guests. `host` and `guest` are the two sessions, `link`
// carries their messages, and only `tcp` sees a socket.
export { createGuestSession, type GuestOptions } from './guest/guest-session.ts';
export { WRONG_CODE } from './guest/reasons.ts';
export { createHostSession, type HostOptions } from './host/host-session.ts';
export { LanError } from './lan-error.ts';
export { LAN_LIMITS } from './limits.ts';
export type { Clock } from './link/clock.ts';
export type { Transport } from './link/transport.ts';
export { DEFAULT_PORT } from './tcp/address.ts';
export { hostGame, type HostedGame, type HostGameOptions } from './tcp/host-game.ts';
export { joinGame, type JoinGameOptions } from './tcp/join-game.ts';
