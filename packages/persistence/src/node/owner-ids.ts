// An owner id is up to six digits that stand for when a process started, then seven for its id.
// A later process with the same process id therefore has another owner id.
import { hashJson } from '@void-gladiator/shared';
import { findProcess, isOtherProcessRunning } from './processes.ts';

const PID_RANGE = 10_000_000;
const START_MARK_RANGE = 999_999;
const GAME_COMMAND = /void-gladiator(?:\.js)?(?:\s|$)/;

function toOwnerId(pid: number, startMark: string): number {
  const hash = Number.parseInt(hashJson(startMark), 16);
  return (1 + (hash % START_MARK_RANGE)) * PID_RANGE + pid;
}

/** Returns the owner id of a running process, or `null` if it cannot be looked up. */
export function findOwnerId(pid: number): number | null {
  const running = findProcess(pid);
  return running && toOwnerId(pid, running.startMark);
}

export function isOtherOwnerRunning(ownerId: number): boolean {
  const pid = ownerId % PID_RANGE;
  if (!isOtherProcessRunning(pid)) return false;
  const found = findProcess(pid);
  // In doubt the owner counts as running, since a player can still take its run over.
  if (found === null) return true;
  if (found.isZombie) return false;
  if (ownerId !== pid) return toOwnerId(pid, found.startMark) === ownerId;
  // Release 0.1.0 names its files with the process id alone.
  return GAME_COMMAND.test(found.commandLine);
}
