/** Whether another process of this user has the id. A game's files outlive it when it is killed. */
export function isAnotherProcess(pid: number): boolean {
  if (pid === process.pid) return false;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
