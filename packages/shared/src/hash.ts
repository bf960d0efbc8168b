/** The 32-bit FNV-1a hash. It detects accidental changes, and is not cryptographic. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** Hashes a value's JSON text to eight hex digits. The order of keys affects the hash. */
export const hashJson = (value: unknown): string =>
  hashText(JSON.stringify(value)).toString(16).padStart(8, '0');
