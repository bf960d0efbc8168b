/** Uses the global `crypto`, which Node loads on first use. Importing `node:crypto` slows start-up. */
export const randomUuid = (): string => crypto.randomUUID();
