import { execFileSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import { createScreen } from './screen.ts';

/** Only a failing test waits this long. It is under Vitest's limit, so that the screen is shown. */
const PATIENCE_MS = 60_000;
const POLL_MS = 10;

/** Runs a command on a pseudo-terminal, with an emulator at the other end. */
export function openTerminal([file, ...args], { columns = 80, rows = 24, cwd, env }) {
  const child = pty.spawn(file, args, { cols: columns, rows, cwd, env });
  let output = '';
  let running = true;
  let exitCode = null;
  const screen = createScreen(columns, rows, (reply) => running && child.write(reply));

  child.onData((text) => screen.write(text, () => (output += text)));
  child.onExit((end) => {
    running = false;
    // After the emulator has taken in all that came before.
    screen.write('', () => (exitCode = end.signal ? 128 + end.signal : end.exitCode));
  });

  /** Gives the first truthy value of `condition`, which never sees a half-drawn frame. */
  async function until(condition, what = String(condition)) {
    const deadlineMs = performance.now() + PATIENCE_MS;
    for (;;) {
      const value = (exitCode !== null || !screen.modes().midFrame) && condition();
      if (value) return value;
      if (exitCode !== null || performance.now() > deadlineMs) {
        const why = exitCode === null ? 'Timed out' : `Exited with ${exitCode}`;
        throw new Error(`${why} while waiting for ${what}. The screen:\n${screen.text()}`);
      }
      await delay(POLL_MS);
    }
  }

  return {
    screen,
    until,
    /** Waits for a string or a pattern to be on the screen, and gives the match. */
    sees: (wanted) =>
      until(
        () =>
          wanted instanceof RegExp ? wanted.exec(screen.text()) : screen.text().includes(wanted),
        `"${wanted}"`,
      ),
    /** Gives the exit code as a shell would: 128 plus the number of a fatal signal. */
    async exit() {
      await until(() => exitCode !== null, 'the exit');
      return exitCode;
    },
    /** All that has reached the screen, escape sequences included. */
    output: () => output,
    type: (keys) => child.write(keys),
    signal: (name) => child.kill(name),
    resize(newColumns, newRows) {
      screen.resize(newColumns, newRows);
      child.resize(newColumns, newRows);
    },
    stopReading: () => child.pause(),
    resumeReading: () => child.resume(),
    async close() {
      child.resume();
      if (running) familyOf(child.pid).forEach(kill);
      while (running) await delay(POLL_MS);
    },
  };
}

/** A shell gives each job a process group of its own, so one signal would not reach them all. */
function familyOf(ancestor) {
  const listing = execFileSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
  const pairs = listing.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const family = [ancestor];
  for (const member of family) {
    family.push(...pairs.filter(([, parent]) => parent === member).map(([pid]) => pid));
  }
  return family;
}

function kill(pid) {
  try {
    process.kill(pid, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}
