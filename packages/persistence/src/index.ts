// What the game keeps between launches, as versioned files in a `Storage`.
// Every call to a `Store` is synchronous, so it can be made while the program exits, and none throws.
export { mergeProgress, type CareerProgress } from './career/career-progress.ts';
export type { CoopProfile } from './coop-profile.ts';
export { mergeTries, toTryKey, type DailyTry } from './daily/daily-tries.ts';
export type { FileReadResult } from './file-read-result.ts';
export { createMemoryStorage } from './memory-storage.ts';
export { listCoopMatches } from './records/coop-records.ts';
export type { CoopBest, CoopMatchRecord, CoopRecords } from './records/coop-records.ts';
export { listResults } from './records/records.ts';
export type { PersonalBest, Records, RunRecord, RunResult } from './records/records.ts';
export type { Storage, StorageReadResult } from './storage.ts';
export { openStore, type Store } from './store.ts';
