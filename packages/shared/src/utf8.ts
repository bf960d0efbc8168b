// Node and browsers both have these globals, but portable code compiles with the types of neither.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new (
  label: 'utf-8',
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

export const encodeUtf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Decodes UTF-8, dropping any byte order mark. Invalid bytes become U+FFFD. */
export const decodeUtf8 = (bytes: Uint8Array): string =>
  new TextDecoder('utf-8', { fatal: false }).decode(bytes);

/** Decodes UTF-8, dropping any byte order mark. Throws a `TypeError` on invalid bytes. */
export const decodeUtf8Strictly = (bytes: Uint8Array): string =>
  new TextDecoder('utf-8', { fatal: true }).decode(bytes);
