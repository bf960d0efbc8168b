/** The changes that have not reached the disk, so that they can be tried again. */
export interface PendingWrites {
  /**
   * Runs `write`, which returns whether it succeeded. If not, it is kept in place of any earlier one
   * with the same `key`. `name` says what it stores, as `FileFormat.name` does.
   */
  attempt(key: string, name: string, write: () => boolean): void;
  /**
   * Keeps `write` without running it. It runs at the next `retry`, as when the game closes, unless
   * a later write with the same `key` has replaced it.
   */
  defer(key: string, name: string, write: () => boolean): void;
  /** Runs each kept write again, and returns the names of those that still fail. */
  retry(): string[];
}

export function createPendingWrites(): PendingWrites {
  const pending = new Map<string, { name: string; write(): boolean }>();

  function attempt(key: string, name: string, write: () => boolean): void {
    if (write()) pending.delete(key);
    else pending.set(key, { name, write });
  }

  return {
    attempt,
    defer: (key, name, write) => void pending.set(key, { name, write }),
    retry() {
      for (const [key, { name, write }] of pending) attempt(key, name, write);
      return [...pending.values()].map(({ name }) => name);
    },
  };
}
