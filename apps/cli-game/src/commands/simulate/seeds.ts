const DEFAULT_PREFIX = 'sim';

/** Numbers the seeds of a batch. A single run uses the given seed unchanged, so any run can be repeated. */
export function createBatchSeeds(given: string | null, runs: number): string[] {
  if (given !== null && runs === 1) return [given];
  return Array.from({ length: runs }, (_, index) => `${given ?? DEFAULT_PREFIX}-${index + 1}`);
}
