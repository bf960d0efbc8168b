/** 32-bit FNV-1a. It spots accidents; it is no defence against someone who looks for a collision. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** Eight hex digits that stand for a JSON-safe value. */
export const hashJson = (value: unknown): string =>
  hashText(JSON.stringify(value)).toString(16).padStart(8, '0');
