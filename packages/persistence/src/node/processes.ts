import { readFileSync } from 'node:fs';

export interface RunningProcess {
  /** Differs between two processes that had the same id. Setting the clock does not change it. */
  startMark: string;
  commandLine: string;
}

/** In `/proc/PID/stat`, the position of the start time among the fields after the program's name. */
const START_TICKS_FIELD = 19;

/** Whether `pid` is the id of one of this user's running processes, other than the current one. */
export function isOtherProcessRunning(pid: number): boolean {
  if (pid === process.pid) return false;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Linux's `ps` works the start time out from the clock, so Linux is asked through `/proc`. */
export function findRunningProcess(pid: number): RunningProcess | null {
  try {
    return process.platform === 'linux' ? readFromProc(pid) : readFromPs(pid);
  } catch {
    return null;
  }
}

/** The state of a process that has ended, and that its parent has not yet waited for. */
const isZombie = (state: string): boolean => state.startsWith('Z');

function readFromProc(pid: number): RunningProcess | null {
  const read = (name: string): string => readFileSync(`/proc/${name}`, 'utf8');
  const stat = read(`${pid}/stat`);
  const fields = stat.slice(stat.lastIndexOf(')') + 2);
  if (isZombie(fields)) return null;
  return {
    startMark: `${read('sys/kernel/random/boot_id')} ${fields.split(' ')[START_TICKS_FIELD]}`,
    commandLine: read(`${pid}/cmdline`).replaceAll('\0', ' '),
  };
}

function readFromPs(pid: number): RunningProcess | null {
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
  if (isZombie(state)) return null;
  return { startMark: words.slice(0, 5).join(' '), commandLine: words.slice(5).join(' ') };
}
