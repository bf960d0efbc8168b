/**
 * The signals that end a process unless it catches them. Each is listed under one name only, since
 * a listener left under an alias (SIGIOT for SIGABRT) would catch it a second time. SIGXFSZ is left
 * out: Node ignores it, so a write past the file size limit fails like any other.
 */
const FATAL_SIGNALS: readonly NodeJS.Signals[] = [
  'SIGHUP',
  'SIGINT',
  'SIGTERM',
  'SIGQUIT',
  'SIGABRT',
  'SIGALRM',
  'SIGVTALRM',
  'SIGXCPU',
  'SIGUSR2',
  'SIGTRAP',
  'SIGSYS',
  ...(process.platform === 'linux' ? (['SIGIO', 'SIGPWR', 'SIGSTKFLT'] as const) : []),
];

/** One listener runs them all, since it ends the process before a second listener could run. */
const cleanUps = new Set<() => void>();

function runCleanUps(): void {
  for (const cleanUp of cleanUps) cleanUp();
}

/**
 * Calls `cleanUp` before the process ends, whether by `process.exit`, an uncaught error or a signal.
 * Node prints an uncaught error afterwards. `cleanUp` must be synchronous, and safe to call twice.
 */
export function onProcessExit(cleanUp: () => void): void {
  const isListening = cleanUps.size > 0;
  cleanUps.add(cleanUp);
  if (isListening) return;
  process.on('exit', runCleanUps);
  for (const signal of FATAL_SIGNALS) {
    process.on(signal, () => {
      // A signal often comes twice: from the terminal, then from a launcher such as npx. So it is
      // still caught until the clean-up is done.
      runCleanUps();
      process.removeAllListeners(signal);
      // Dying of the signal tells the parent why. Windows can send only a few signals.
      process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : signal);
    });
  }
}
