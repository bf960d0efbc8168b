import { uptime } from 'node:os';

/** Whether `pid` is the id of one of this user's running processes, other than the current one. */
export function isOtherProcessRunning(pid: number): boolean {
  if (pid === process.pid) return false;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Returns when the computer started, in milliseconds since 1970. */
export const getBootTimeMs = (): number => Date.now() - uptime() * 1000;
