// Stand-ins for the network and for time, for tests and benchmarks.
export { createManualClock, type ManualClock } from './manual-clock.ts';
export { createMemoryNetwork, type MemoryEnd, type MemoryNetwork } from './memory-network.ts';
export { startRelay, type Relay, type RelayOptions } from './relay.ts';
