import { PACK_LIMITS } from './limits.ts';
import type { PackProblem, PackResult } from './pack.ts';

const MAX_QUOTE_LENGTH = 40;
/** Controls, and characters that are unseen or that reorder a line. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** Text from a pack, safe for a message: what cannot be seen is written as JSON escapes it. */
export const visible = (text: string): string =>
  text.replace(UNSEEN, (each) => `\\u${each.codePointAt(0)?.toString(16).padStart(4, '0')}`);

export const quote = (text: string): string =>
  `"${visible(text.slice(0, MAX_QUOTE_LENGTH))}${text.length > MAX_QUOTE_LENGTH ? '...' : ''}"`;

/** Carries the first problem out of the normalizer, and goes no further. */
export class BadPack extends Error {
  readonly problem: PackProblem;

  constructor(problem: PackProblem) {
    super(problem.message);
    this.problem = problem;
  }
}

/** A problem with the whole of a file or a code, which has no path. */
export const failedPackResult = (code: string, message: string): PackResult => ({
  ok: false,
  problem: { code, path: '', message: visible(message) },
});

export const packTooLargeResult = (): PackResult =>
  failedPackResult(
    'too_large',
    `The pack is over the limit of ${PACK_LIMITS.bytes / 1024 / 1024} MB.`,
  );
