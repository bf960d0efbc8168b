/** This delay is long enough for the event loop to deliver a signal that has already been sent. */
const SIGNAL_DELIVERY_MS = 10;
/**
 * With no shell to return to, SIGTSTP is ignored and no SIGCONT comes, so resume after this long.
 */
const IGNORED_STOP_TIMEOUT_MS = 100;

export interface JobControl {
  suspend(): void;
  dispose(): void;
}

/**
 * Handles Ctrl-Z and the shell's `fg`. `restoreTerminal` is called before the process stops, and
 * must be safe to call twice. `resume` is called when the process continues.
 */
export function installJobControl(restoreTerminal: () => void, resume: () => void): JobControl {
  if (process.platform === 'win32') return { suspend() {}, dispose() {} };
  let nextStep: NodeJS.Timeout | undefined;

  function schedule(step: () => void, delayMs: number): void {
    clearTimeout(nextStep);
    nextStep = setTimeout(step, delayMs);
  }

  function suspend(): void {
    restoreTerminal();
    // If the shell already has the terminal, restoring it has stopped this process until `fg`.
    // The SIGCONT from `fg` then cancels the step scheduled here.
    schedule(stopProcessGroup, SIGNAL_DELIVERY_MS);
  }

  function stopProcessGroup(): void {
    process.off('SIGTSTP', suspend);
    // The whole process group is stopped, as a terminal would do, because the shell waits on its
    // direct child, which may be a launcher such as npx.
    process.kill(0, 'SIGTSTP');
    schedule(resumeSession, IGNORED_STOP_TIMEOUT_MS);
  }

  /**
   * Resuming is delayed, since `kill %1` sends SIGTERM with SIGCONT, and SIGTERM must come first.
   */
  function onContinue(): void {
    schedule(resumeSession, SIGNAL_DELIVERY_MS);
  }

  function resumeSession(): void {
    process.off('SIGTSTP', suspend).on('SIGTSTP', suspend);
    // SIGSTOP cannot be caught, so the terminal may not have been restored before the shell used
    // it.
    restoreTerminal();
    resume();
    // A stopped process is not told of a resize, so SIGWINCH makes Node read the size again.
    process.kill(process.pid, 'SIGWINCH');
  }

  process.on('SIGTSTP', suspend).on('SIGCONT', onContinue);
  return {
    suspend,
    dispose() {
      clearTimeout(nextStep);
      process.off('SIGTSTP', suspend).off('SIGCONT', onContinue);
    },
  };
}
