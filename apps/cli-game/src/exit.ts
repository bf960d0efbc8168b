export const EXIT = { success: 0, failure: 1, usage: 2, interrupted: 130 } as const;

/** Something that the player can put right. Its message is printed without a stack. */
export class Failure extends Error {}

/** A command has printed its answer, and the answer is no. */
export class Refusal extends Error {}
