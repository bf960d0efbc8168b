import { fileURLToPath } from 'node:url';

/** The folder of the running bundle, `tests/bench/dist/run-*`. It is removed after the run. */
export const SCRATCH_FOLDER = fileURLToPath(new URL('.', import.meta.url));
/** `tests/bench`. */
export const BENCH_FOLDER = fileURLToPath(new URL('../..', import.meta.url));
export const REPO_FOLDER = fileURLToPath(new URL('../../../..', import.meta.url));
