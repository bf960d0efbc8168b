import { readdirSync, readFileSync } from 'node:fs';

/** The unit of the times in `/proc`. */
const CLOCK_TICKS_PER_SECOND = 100;

/** Returns an empty string for a process that is gone. */
function readProcessFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** A process that has ended has no command line, even before its exit is collected. */
export const isRunning = (pid: number): boolean => readProcessFile(pid, 'cmdline') !== '';

export const listChildProcesses = (parentPid: number): number[] =>
  readdirSync('/proc')
    .map(Number)
    .filter((pid) => readProcessFile(pid, 'status').includes(`\nPPid:\t${parentPid}\n`))
    .filter(isRunning);

export interface CpuSeconds {
  mainThread: number;
  total: number;
}

/** Adds the user and system time, which are fields 14 and 15 in proc(5). */
export function readCpuSeconds(pid: number): CpuSeconds {
  function read(name: string): number {
    const [user, system] = readProcessFile(pid, name).split(' ').slice(13, 15);
    return (Number(user) + Number(system)) / CLOCK_TICKS_PER_SECOND;
  }
  return { mainThread: read(`task/${pid}/stat`), total: read('stat') };
}
