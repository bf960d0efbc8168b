export const EXIT_CODES = { success: 0, failure: 1, usage: 2, interrupted: 130 } as const;

/** A problem that the player can fix. Its message is printed without a stack, and the exit code is 1. */
export class CommandError extends Error {}

/** A command such as `verify` has printed a negative result. The exit code is 1. */
export class CheckFailed extends Error {}
