// Stand-ins for the network and for time, for tests and benchmarks.
export { createManualClock } from './manual-clock.ts';
export { startRelay, type Relay } from './relay.ts';
