// An in-memory network for other projects' tests. This entry imports no Node module.
export { createMemoryNetwork, type MemoryNetwork } from './memory-network.ts';
export { addLag } from './lagging-network.ts';
