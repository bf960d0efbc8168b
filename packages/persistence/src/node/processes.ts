import { readFileSync } from 'node:fs';

export interface ProcessInfo {
  /** Differs between two processes that had the same id. Setting the clock does not change it. */
  startMark: string;
  commandLine: string;
  /** Whether it has ended, and its parent has not yet waited for it. */
  isZombie: boolean;
}

/** In `/proc/PID/stat`, the position of the start time among the fields after the program's name. */
const START_TICKS_FIELD = 19;

/** Whether `pid` is the id of one of this user's running processes, other than the current one. */
export function isOtherProcessRunning(pid: number): boolean {
  // To `kill`, 0 means this process's group.
  if (pid === process.pid || pid === 0) return false;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * Returns `null` if the process cannot be looked up. Linux's `ps` works the start time out from the
 * clock, so Linux is asked through `/proc`.
 */
export function findProcess(pid: number): ProcessInfo | null {
  try {
    return process.platform === 'linux' ? readFromProc(pid) : readFromPs(pid);
  } catch {
    return null;
  }
}

function readFromProc(pid: number): ProcessInfo {
  const read = (name: string): string => readFileSync(`/proc/${name}`, 'utf8');
  const stat = read(`${pid}/stat`);
  const fields = stat.slice(stat.lastIndexOf(')') + 2);
  return {
    startMark: `${read('sys/kernel/random/boot_id')} ${fields.split(' ')[START_TICKS_FIELD]}`,
    commandLine: read(`${pid}/cmdline`).replaceAll('\0', ' '),
    isZombie: fields.startsWith('Z'),
  };
}

function readFromPs(pid: number): ProcessInfo {
  // Importing this module at the top would slow every start-up.
  const { execFileSync } = process.getBuiltinModule('node:child_process');
  const columns = ['-o', 'state=', '-o', 'lstart=', '-o', 'command='];
  const line = execFileSync('/bin/ps', ['-ww', ...columns, '-p', String(pid)], {
    encoding: 'utf8',
    env: { TZ: 'UTC', LC_ALL: 'C' },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  // For example: `S+   Sat Dec 26 21:11:08 2026 node game.js`.
  const [state = '', ...words] = line.trim().split(/\s+/);
  return {
    startMark: words.slice(0, 5).join(' '),
    commandLine: words.slice(5).join(' '),
    isZombie: state.startsWith('Z'),
  };
}
