import { isatty } from 'node:tty';
import { onExit } from 'signal-exit';
import { openDevice } from './device.ts';
import { controlJob } from './job-control.ts';
import { ENTER, LEAVE, MOUSE_OFF, MOUSE_ON } from './modes.ts';
import { createOutbox } from './outbox.ts';

/** How long a stalled terminal is given to take the leave sequence. */
const LEAVE_PATIENCE_MS = 2000;

export interface TerminalSessionOptions {
  onInput(text: string): void;
  onResize(): void;
  /** The session is back after a suspension, on an empty screen, and may have missed key releases. */
  onResume(): void;
  /** Called once, on every way out, with the terminal restored. It must do its work synchronously. */
  onExit(): void;
}

export interface TerminalSession {
  size(): { columns: number; rows: number };
  /** Calls `draw` and sends its bytes, unless the terminal is still busy with the last frame. */
  flush(draw: () => Uint8Array): void;
  setMouse(on: boolean): void;
  /** Ctrl-Z: gives the terminal back and stops the job. */
  suspend(): void;
  /** Gives the terminal back for good. It does not end the process. */
  close(): void;
}

export function hasTerminal(): boolean {
  return isatty(0) && isatty(1);
}

export function openTerminalSession(options: TerminalSessionOptions): TerminalSession {
  const { stdin, stdout } = process;
  const device = openDevice(hangUp);
  const outbox = createOutbox(device.write);
  const job = controlJob(leave, resume);
  let entered = false;
  let closed = false;
  let mouse = false;

  function enter(): void {
    // First, because in the background this is what stops the process until `fg`.
    stdin.setRawMode(true).resume();
    entered = true;
    outbox.send(ENTER + (mouse ? MOUSE_ON : ''));
  }

  function leave(): void {
    if (!entered) return;
    entered = false;
    const taken = outbox.sendLast((mouse ? MOUSE_OFF : '') + LEAVE, LEAVE_PATIENCE_MS);
    device.discardInput();
    stdin.pause();
    // Outside Linux, a change of mode waits for a stalled terminal. Node resets it at exit anyway.
    if (taken || process.platform === 'linux') stdin.setRawMode(false);
  }

  function resume(): void {
    enter();
    options.onResume();
  }

  /** A terminal can vanish without the signal reaching this process. */
  function hangUp(): void {
    if (!closed) process.kill(process.pid, 'SIGHUP');
  }

  function close(): void {
    if (closed) return;
    closed = true;
    leave();
    job.dispose();
    stdin.off('data', options.onInput);
    stdout.off('resize', options.onResize);
    device.close();
    options.onExit();
  }

  closeOnEveryWayOut(close);
  stdin.setEncoding('utf8').on('data', options.onInput).on('end', hangUp).on('error', hangUp);
  stdout.on('resize', options.onResize).on('error', hangUp);
  enter();

  return {
    size: () => ({ columns: stdout.columns, rows: stdout.rows }),
    flush(draw) {
      if (entered) outbox.flush(draw);
    },
    setMouse(on) {
      if (entered && on !== mouse) outbox.send(on ? MOUSE_ON : MOUSE_OFF);
      mouse = on;
    },
    suspend() {
      if (entered) job.suspend();
    },
    close,
  };
}

/** Node prints an uncaught error after its exit handlers, so it lands on the restored screen. */
function closeOnEveryWayOut(close: () => void): void {
  onExit(close);
  // signal-exit stops catching signals before it calls back. These often come twice (from the
  // terminal, then from a launcher), so close while the second can still do no harm.
  for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM'] as const) {
    process.prependOnceListener(signal, close);
  }
}
