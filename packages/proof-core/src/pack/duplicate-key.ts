/** Matches a brace or a JSON string. The second group is the colon, if the string is a key. */
const TOKEN = /[{}]|("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g;

export interface DuplicateKey {
  key: string;
  /** The offset in the text of the key's second occurrence. */
  position: number;
}

/**
 * Finds a key that appears twice in one object, which `JSON.parse` accepts silently. The text must
 * be valid JSON.
 */
export function findDuplicateKey(json: string): DuplicateKey | null {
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
