// The join code is the password that the host's lobby shows and a guest types.

/** No two of these characters look alike, and without vowels a code cannot spell a word. */
const ALPHABET = 'CDFHJKMNPRTVWX3479';
const CODE_LENGTH = 5;

/**
 * Makes a join code from a random UUID, read as one number. The code has about 21 bits and the UUID
 * ends in 62 random ones, so the bias from taking remainders is negligible.
 */
export function createJoinCode(uuid: string): string {
  const base = BigInt(ALPHABET.length);
  let remaining = BigInt(`0x0${uuid.replace(/[^\da-f]/gi, '')}`);
  let code = '';
  while (code.length < CODE_LENGTH) {
    code += ALPHABET.charAt(Number(remaining % base));
    remaining /= base;
  }
  return code;
}

/** Removes spaces and converts to upper case, so that neither matters when codes are compared. */
export const normalizeJoinCode = (typed: string): string =>
  typed.normalize().replace(/\s/g, '').toUpperCase();
