const BASE64_GROUP_CHARACTERS = 4;

/** Decodes the page's base 64. Of a page that is cut short or damaged, it gives what comes before the fault. */
export function readEmbeddedReplay(text: string): Uint8Array {
  // A mail program may have wrapped the line.
  const digits = text.replace(/\s/g, '');
  const faultAt = digits.search(/[^A-Za-z0-9+/]|$/);
  // A last group of one character holds no whole byte.
  const end = faultAt % BASE64_GROUP_CHARACTERS === 1 ? faultAt - 1 : faultAt;
  const binary = atob(digits.slice(0, end));
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}
