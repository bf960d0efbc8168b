/**
 * The path, such as `['hud', 'score']`, to the first place where two JSON values differ; `null` if
 * there is none. A field that `stored` lacks is no difference: it is newer than the replay.
 */
export function firstDifference(stored: unknown, actual: unknown): string[] | null {
  if (stored === actual) return null;
  if (!isObject(stored) || !isObject(actual)) return [];
  if (Array.isArray(stored) && stored.length !== actual.length) return [];
  for (const key of Object.keys(stored)) {
    const path = firstDifference(stored[key], actual[key]);
    if (path) return [key, ...path];
  }
  return null;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
