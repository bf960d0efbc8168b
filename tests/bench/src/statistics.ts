export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** Uses the nearest-rank method. `fraction` is 0.5 for the median, and 0.99 for p99. */
export function percentile(values: readonly number[], fraction: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(values.length * fraction) - 1];
  if (value === undefined) throw new Error('nothing was measured');
  return value;
}
