/** Code that walks a value recursively, as `JSON.stringify` does, overflows the stack on a deep one. */
export const MAX_JSON_DEPTH = 64;

/** Parses JSON without throwing. Returns `undefined` if the text is not valid JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
