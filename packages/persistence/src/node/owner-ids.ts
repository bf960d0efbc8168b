// An owner id is up to six digits that stand for when a process started, then seven for its id.
// A later process with the same process id therefore has another owner id.
import { hashJson } from '@void-gladiator/shared';
import { findRunningProcess } from './processes.ts';

const PID_RANGE = 10_000_000;
const START_MARK_RANGE = 999_999;
const GAME_COMMAND = /void-gladiator(?:\.js)?(?:\s|$)/;

/** Returns the owner id of a running process, or `null` if there is no such process. */
export function findOwnerId(pid: number): number | null {
  const running = findRunningProcess(pid);
  if (running === null) return null;
  const hash = Number.parseInt(hashJson(running.startMark), 16);
  return (1 + (hash % START_MARK_RANGE)) * PID_RANGE + pid;
}

export function isOtherOwnerRunning(ownerId: number): boolean {
  const pid = ownerId % PID_RANGE;
  if (pid === process.pid) return false;
  if (ownerId !== pid) return findOwnerId(pid) === ownerId;
  // Release 0.1.0 names its files with the process id alone.
  return GAME_COMMAND.test(findRunningProcess(pid)?.commandLine ?? '');
}
