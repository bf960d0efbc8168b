const REPEAT = { delayMs: 500, intervalMs: 33 };

/** Simulates a terminal that sends no key releases, and repeats only the last key pressed. */
export function createLegacyKeyboard() {
  let keyEvents = [];
  let repeating = null;

  function repeatsUntil(ms) {
    const reads = [];
    for (; repeating && repeating.dueMs <= ms; repeating.dueMs += REPEAT.intervalMs)
      reads.push([repeating.dueMs, repeating.key]);
    return reads;
  }

  function applyKeyEvent({ key, atMs, down }) {
    const reads = repeatsUntil(atMs);
    if (down) repeating = { key, dueMs: atMs + REPEAT.delayMs };
    else if (repeating?.key === key) repeating = null;
    return down ? [...reads, [atMs, key]] : reads;
  }

  return {
    press: (key, atMs) => keyEvents.push({ key, atMs, down: true }),
    release: (key, atMs) => keyEvents.push({ key, atMs, down: false }),
    /** Returns what the terminal sends from the last call until `ms`, as `[ms, text]` pairs. */
    readUntil(ms) {
      const due = keyEvents.filter(({ atMs }) => atMs <= ms).sort((a, b) => a.atMs - b.atMs);
      keyEvents = keyEvents.filter(({ atMs }) => atMs > ms);
      return [...due.flatMap(applyKeyEvent), ...repeatsUntil(ms)];
    },
  };
}
