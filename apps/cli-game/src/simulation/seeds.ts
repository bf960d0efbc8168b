const DEFAULT_PREFIX = 'sim';

/** A lone run takes a given seed as it is, so that any run of a batch can be played again. */
export function seedsFor(given: string | null, runs: number): string[] {
  if (given !== null && runs === 1) return [given];
  return Array.from({ length: runs }, (_, index) => `${given ?? DEFAULT_PREFIX}-${index + 1}`);
}
