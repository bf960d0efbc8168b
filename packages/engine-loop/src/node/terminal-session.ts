import { isatty } from 'node:tty';
import { openTtyDevice } from './tty-device.ts';
import { installJobControl } from './job-control.ts';
import {
  ENTER_GAME_SCREEN,
  LEAVE_GAME_SCREEN,
  DISABLE_MOUSE,
  ENABLE_MOUSE,
} from './mode-escape-sequences.ts';
import { createOutputBuffer } from './output-buffer.ts';
import { onProcessExit } from './process-exit.ts';

/** How long to wait for a stalled terminal to accept the sequence that restores it. */
const RESTORE_TIMEOUT_MS = 2000;

/** OSC 52, which also works over SSH. */
const toCopySequence = (text: string): string =>
  `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;

export interface TerminalSessionOptions {
  onInput(text: string): void;
  onResize(): void;
  /** Called after Ctrl-Z and `fg`. The screen is empty, and key releases may have been missed. */
  onResume(): void;
  /**
   * Called once, however the session ends, after the terminal is restored. It must be synchronous.
   */
  onExit(): void;
}

/** The game's full-screen use of the terminal, which is restored however the process exits. */
export interface TerminalSession {
  size(): { columns: number; rows: number };
  /** Calls `draw` and sends its bytes, unless the terminal is still busy with the last frame. */
  flush(draw: () => Uint8Array): void;
  setMouse(on: boolean): void;
  /** Asks the terminal to put the text on its clipboard. It may refuse, and does not answer. */
  copy(text: string): void;
  /** Restores the terminal and suspends the process, as Ctrl-Z does. */
  suspend(): void;
  /** Restores the terminal and ends the session, but not the process. */
  close(): void;
}

/** Returns whether both stdin and stdout are a terminal. */
export function hasTerminal(): boolean {
  return isatty(0) && isatty(1);
}

export function openTerminalSession(options: TerminalSessionOptions): TerminalSession {
  const { stdin, stdout } = process;
  const device = openTtyDevice(raiseSighup);
  const output = createOutputBuffer(device.write);
  const job = installJobControl(restoreTerminal, resume);
  let isOnGameScreen = false;
  let isClosed = false;
  let isMouseOn = false;

  function enterGameScreen(): void {
    // Raw mode is set first, because in a background job this call stops the process until `fg`.
    stdin.setRawMode(true).resume();
    isOnGameScreen = true;
    output.send(ENTER_GAME_SCREEN + (isMouseOn ? ENABLE_MOUSE : ''));
  }

  function restoreTerminal(): void {
    if (!isOnGameScreen) return;
    isOnGameScreen = false;
    const wasSent = output.sendFinal(
      (isMouseOn ? DISABLE_MOUSE : '') + LEAVE_GAME_SCREEN,
      RESTORE_TIMEOUT_MS,
    );
    device.discardInput();
    stdin.pause();
    // Outside Linux, leaving raw mode blocks on a stalled terminal. Node resets the mode at exit.
    if (wasSent || process.platform === 'linux') stdin.setRawMode(false);
  }

  function resume(): void {
    enterGameScreen();
    options.onResume();
  }

  /** A terminal can close without SIGHUP reaching this process, so the process signals itself. */
  function raiseSighup(): void {
    if (!isClosed) process.kill(process.pid, 'SIGHUP');
  }

  function close(): void {
    if (isClosed) return;
    isClosed = true;
    restoreTerminal();
    job.dispose();
    stdin.off('data', options.onInput);
    stdout.off('resize', options.onResize);
    device.close();
    options.onExit();
  }

  onProcessExit(close);
  stdin
    .setEncoding('utf8')
    .on('data', options.onInput)
    .on('end', raiseSighup)
    .on('error', raiseSighup);
  stdout.on('resize', options.onResize).on('error', raiseSighup);
  enterGameScreen();

  return {
    size: () => ({ columns: stdout.columns, rows: stdout.rows }),
    flush(draw) {
      if (isOnGameScreen) output.flush(draw);
    },
    setMouse(on) {
      if (isOnGameScreen && on !== isMouseOn) output.send(on ? ENABLE_MOUSE : DISABLE_MOUSE);
      isMouseOn = on;
    },
    copy(text) {
      if (isOnGameScreen) output.send(toCopySequence(text));
    },
    suspend() {
      if (isOnGameScreen) job.suspend();
    },
    close,
  };
}
