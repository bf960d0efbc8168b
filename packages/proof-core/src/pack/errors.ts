import { abbreviate, escapeInvisible } from '@void-gladiator/shared';
import { PACK_LIMITS } from './limits.ts';
import type { PackProblem, PackResult } from './pack-types.ts';

const MAX_QUOTE_LENGTH = 40;

export const quoteForMessage = (text: string): string =>
  `"${escapeInvisible(abbreviate(text, MAX_QUOTE_LENGTH))}"`;

/** Thrown at a pack's first problem. `normalizePack` catches it and returns the problem. */
export class PackError extends Error {
  readonly problem: PackProblem;

  /** `cause` is the message without its location. */
  constructor(problem: PackProblem, cause: string) {
    super(problem.message, { cause });
    this.problem = problem;
  }
}

/** A failed result for a problem with a whole file or share code, so its `path` is empty. */
export const failedPackResult = (code: string, message: string): PackResult => ({
  ok: false,
  problem: { code, path: '', message: escapeInvisible(message) },
});

export const packTooLargeResult = (): PackResult =>
  failedPackResult(
    'too_large',
    `The pack is over the limit of ${PACK_LIMITS.bytes / 1024 / 1024} MB.`,
  );
