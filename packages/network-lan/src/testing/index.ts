// An in-memory network and discovery for other projects' tests. This entry imports no Node module.
export { createMemoryLan, type MemoryLan } from './memory-discovery.ts';
export { createMemoryNetwork, type MemoryNetwork } from './memory-network.ts';
export { addLag } from './lagging-network.ts';
