/**
 * Loads the code of a long command that has no screen. The library that writes stored files listens
 * for signals as it loads, and a signal with a listener waits until the work is over. It would only
 * remove a half-written file, which the next game does anyway.
 */
export async function interruptible<Module>(loading: Promise<Module>): Promise<Module> {
  const loaded = await loading;
  for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) process.removeAllListeners(signal);
  return loaded;
}
