import { readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { setTimeout as delay } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import { createEmulatedScreen } from './emulated-screen.ts';
import { confineToLoopback } from './workspace.ts';

/** Only a failing test waits this long. It is below Vitest's timeout, so the screen is shown. */
const WAIT_TIMEOUT_MS = 120_000;
const POLL_MS = 20;

/** Runs a command on a pseudo-terminal, and feeds its output to an emulated screen. */
export function openPseudoTerminal([file, ...args], { columns = 80, rows = 24, cwd, env }) {
  const child = pty.spawn(file, args, {
    cols: columns,
    rows,
    cwd,
    env: confineToLoopback(env),
    encoding: null,
  });
  let output = '';
  let isRunning = true;
  let exitCode = null;
  const screen = createEmulatedScreen(columns, rows, (reply) => isRunning && child.write(reply));

  const decoder = new StringDecoder('utf8');
  onAllOutput(child, (bytes) => {
    const text = decoder.write(bytes);
    screen.write(text, () => (output += text));
  });
  child.onExit((end) => {
    isRunning = false;
    // The exit is reported only after the emulator has processed all earlier output.
    screen.write('', () => (exitCode = end.signal ? 128 + end.signal : end.exitCode));
  });

  /** Returns the first truthy result of `condition`, which never sees a half-drawn frame. */
  async function waitUntil(condition, description = String(condition)) {
    const deadlineMs = performance.now() + WAIT_TIMEOUT_MS;
    for (;;) {
      const value = (exitCode !== null || !screen.modes().midFrame) && condition();
      if (value) return value;
      if (exitCode !== null || performance.now() > deadlineMs) {
        const cause = exitCode === null ? 'Timed out' : `Exited with ${exitCode}`;
        throw new Error(`${cause} while waiting for ${description}. The screen:\n${screen.text()}`);
      }
      await delay(POLL_MS);
    }
  }

  return {
    pid: child.pid,
    screen,
    waitUntil,
    /** Waits for a string or a pattern to be on the screen. For a pattern, it returns the match. */
    waitForText: (wanted) =>
      waitUntil(
        () =>
          wanted instanceof RegExp ? wanted.exec(screen.text()) : screen.text().includes(wanted),
        `"${wanted}"`,
      ),
    /** Returns the exit code. As in a shell, a fatal signal gives 128 plus the signal's number. */
    async waitForExit() {
      await waitUntil(() => exitCode !== null, 'the exit');
      return exitCode;
    },
    /** Returns everything that has reached the screen, including escape sequences. */
    output: () => output,
    type: (keys) => child.write(keys),
    sendSignal: (name) => child.kill(name),
    resize(newColumns, newRows) {
      screen.resize(newColumns, newRows);
      child.resize(newColumns, newRows);
    },
    stopReading: () => child.pause(),
    resumeReading: () => child.resume(),
    /** Kills the command's process group. If it is a shell, the system sends its jobs SIGHUP. */
    async close() {
      child.resume();
      while (isRunning) {
        killProcessGroup(child.pid);
        await delay(POLL_MS);
      }
    },
  };
}

/**
 * Like `child.onData`, but loses nothing. When the child exits with more than 4 kB unread, as it
 * can on a busy machine, node-pty closes the terminal early. This reads the rest before it closes.
 */
function onAllOutput(child, listener) {
  child.onData(listener);
  const socket = child._socket;
  const destroy = socket.destroy.bind(socket);
  socket.destroy = (error) => {
    if (!socket.destroyed) readRemainingOutput(child.fd, listener);
    return destroy(error);
  };
}

function readRemainingOutput(fd, listener) {
  const buffer = Buffer.alloc(4096);
  try {
    for (let size = readSync(fd, buffer); size > 0; size = readSync(fd, buffer))
      listener(buffer.subarray(0, size));
  } catch (error) {
    // Both codes mean that there is nothing more to read.
    if (error.code !== 'EIO' && error.code !== 'EAGAIN') throw error;
  }
}

function killProcessGroup(leaderPid) {
  try {
    process.kill(-leaderPid, 'SIGKILL');
  } catch (error) {
    // The group has already exited. macOS reports that as EPERM until the exit is collected.
    if (error.code !== 'ESRCH' && error.code !== 'EPERM') throw error;
  }
}
