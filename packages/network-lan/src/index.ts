// The link between a hosting game and its guests. `host` and `guest` are the two sessions, `link`
// carries their messages, and only `tcp` sees a socket.
export { WRONG_CODE } from './guest/reasons.ts';
export { LanError } from './lan-error.ts';
export type { Clock } from './link/clock.ts';
export { DEFAULT_PORT } from './tcp/address.ts';
export { hostGame } from './tcp/host-game.ts';
export { joinGame } from './tcp/join-game.ts';
