/** Blocks the thread. On the way out of a process there is no event loop left to wait in. */
export function sleepSync(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
