import type { Clock } from '@void-gladiator/shared';

/** Calls `call` every `intervalMs`, like `setInterval`. Returns a function that stops the timer. */
export function startRepeatingTimer(
  clock: Clock,
  intervalMs: number,
  call: () => void,
): () => void {
  let cancel = clock.after(intervalMs, fire);

  function fire(): void {
    // The next call is scheduled first, so that `call` can stop the timer.
    cancel = clock.after(intervalMs, fire);
    call();
  }

  return () => cancel();
}
