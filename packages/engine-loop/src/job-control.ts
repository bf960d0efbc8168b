/** Long enough for the event loop to deliver a signal that is already on its way. */
const SETTLE_MS = 10;
/** With no shell to hand back to, the system ignores a stop, and no SIGCONT will come. */
const IGNORED_STOP_MS = 100;

export interface JobControl {
  suspend(): void;
  dispose(): void;
}

/** Ctrl-Z and `fg`. `leave` may be called when the terminal has already been left. */
export function controlJob(leave: () => void, resume: () => void): JobControl {
  if (process.platform === 'win32') return { suspend() {}, dispose() {} };
  let nextStep: NodeJS.Timeout | undefined;

  function schedule(step: () => void, delayMs: number): void {
    clearTimeout(nextStep);
    nextStep = setTimeout(step, delayMs);
  }

  function suspend(): void {
    leave();
    // If the shell has already taken the terminal, leaving has itself stopped this process until
    // `fg`. The SIGCONT then cancels this step.
    schedule(stop, SETTLE_MS);
  }

  function stop(): void {
    process.off('SIGTSTP', suspend);
    // The whole group, as the terminal would: the shell waits on its own child, perhaps a launcher.
    process.kill(0, 'SIGTSTP');
    schedule(carryOn, IGNORED_STOP_MS);
  }

  /** Deferred, because `kill %1` sends a SIGTERM with its SIGCONT, and that must win. */
  function onContinue(): void {
    schedule(carryOn, SETTLE_MS);
  }

  function carryOn(): void {
    process.off('SIGTSTP', suspend).on('SIGTSTP', suspend);
    // SIGSTOP gives no chance to leave first, and the shell has had the terminal since.
    leave();
    resume();
    // A stopped job is not told of a resize. This makes Node look again.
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
