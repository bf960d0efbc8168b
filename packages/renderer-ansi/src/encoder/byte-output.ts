const ESC = 0x1b;
const LEFT_BRACKET = 0x5b;
const ZERO = 0x30;

/** The bytes of a frame so far. Writes are not bounds-checked, so allocate for the worst case. */
export interface ByteOutput {
  readonly bytes: Uint8Array;
  length: number;
}

export function putByte(out: ByteOutput, byte: number): void {
  out.bytes[out.length++] = byte;
}

export function putAscii(out: ByteOutput, text: string): void {
  for (let i = 0; i < text.length; i++) putByte(out, text.charCodeAt(i));
}

/** Writes `ESC [`, the control sequence introducer. */
export function putCsi(out: ByteOutput): void {
  const { bytes, length } = out;
  bytes[length] = ESC;
  bytes[length + 1] = LEFT_BRACKET;
  out.length = length + 2;
}

/** Returns the number of decimal digits in a number under 100,000. */
export function digitCount(n: number): number {
  return n < 10 ? 1 : n < 100 ? 2 : n < 1000 ? 3 : n < 10_000 ? 4 : 5;
}

export function putNumber(out: ByteOutput, n: number): void {
  const { bytes, length: start } = out;
  if (n < 10) return putByte(out, ZERO + n);
  if (n < 100) {
    const tens = (n / 10) | 0;
    bytes[start] = ZERO + tens;
    bytes[start + 1] = ZERO + n - tens * 10;
    out.length = start + 2;
    return;
  }
  const end = start + digitCount(n);
  for (let at = end - 1, rest = n; at >= start; at--) {
    const tens = (rest / 10) | 0;
    bytes[at] = ZERO + rest - tens * 10;
    rest = tens;
  }
  out.length = end;
}

/** Writes the sequence `ESC [ count final`. A count of 1 is the default, so it is omitted. */
export function putCsiWithCount(out: ByteOutput, count: number, final: number): void {
  putCsi(out);
  if (count > 1) putNumber(out, count);
  putByte(out, final);
}

/** Returns how many bytes `putCsiWithCount` writes for this count. */
export function csiWithCountLength(count: number): number {
  return count > 1 ? 3 + digitCount(count) : 3;
}

export function putUtf8(out: ByteOutput, codePoint: number): void {
  if (codePoint < 0x80) return putByte(out, codePoint);
  if (codePoint < 0x800) {
    putByte(out, 0xc0 | (codePoint >> 6));
  } else {
    if (codePoint < 0x10000) {
      putByte(out, 0xe0 | (codePoint >> 12));
    } else {
      putByte(out, 0xf0 | (codePoint >> 18));
      putByte(out, 0x80 | ((codePoint >> 12) & 0x3f));
    }
    putByte(out, 0x80 | ((codePoint >> 6) & 0x3f));
  }
  putByte(out, 0x80 | (codePoint & 0x3f));
}
