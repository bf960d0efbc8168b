/** Sleeps by blocking the thread, for use while the process exits and timers no longer run. */
export function sleepSync(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
