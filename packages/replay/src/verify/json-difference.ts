/**
 * Returns the path, such as `['hud', 'score']`, to the first difference between two JSON values, or
 * `null`. A field that `stored` lacks is ignored, since it was added after the replay was recorded.
 */
export function findFirstDifference(stored: unknown, actual: unknown): string[] | null {
  if (stored === actual) return null;
  if (!isObject(stored) || !isObject(actual)) return [];
  if (Array.isArray(stored) && stored.length !== actual.length) return [];
  for (const key of Object.keys(stored)) {
    const path = findFirstDifference(stored[key], actual[key]);
    if (path) return [key, ...path];
  }
  return null;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
