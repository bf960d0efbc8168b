export {
  createMemoryDisk,
  createMemoryStorage,
  type MemoryDisk,
  type MemoryStorage,
} from './memory-storage.ts';
