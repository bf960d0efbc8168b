/** A brace, or a string with the colon that makes it a key. */
const TOKEN = /[{}]|("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g;

export interface RepeatedKey {
  key: string;
  /** Where in the text it is given again. */
  position: number;
}

/** Of a key that one object has twice, `JSON.parse` keeps the last unasked. The text must parse. */
export function firstRepeatedKey(json: string): RepeatedKey | null {
  const objects: Set<string>[] = [];
  for (const { 0: token, 1: literal, 2: colon, index } of json.matchAll(TOKEN)) {
    if (token === '{') objects.push(new Set());
    if (token === '}') objects.pop();
    if (literal === undefined || colon === undefined) continue;
    const key = JSON.parse(literal) as string;
    if (objects.at(-1)?.has(key)) return { key, position: index };
    objects.at(-1)?.add(key);
  }
  return null;
}
