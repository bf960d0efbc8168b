import { fileURLToPath } from 'node:url';

/** The folder of the running bundle, `tests/bench/dist/run-*`. It is removed after the run. */
export const SCRATCH = fileURLToPath(new URL('.', import.meta.url));
export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
