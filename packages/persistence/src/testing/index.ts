export {
  createMemoryDisk,
  createMemoryStorage,
  type MemoryDisk,
  type MemoryStorage,
} from '../memory-storage.ts';
export { createCoopMatchRecord } from './coop-match-record.ts';
export { createRunRecord } from './run-record.ts';
