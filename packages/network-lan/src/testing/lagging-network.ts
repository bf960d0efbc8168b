import { createRandom, randomBetween, type Clock } from '@void-gladiator/shared';
import type { Network } from '../network/network.ts';
import type { Transport } from '../network/transport.ts';

/** The delay in each direction. A test may change it while a connection is open. */
export interface Lag {
  delayMs: number;
  /** Each write's delay varies at random by up to this much. Writes stay in order. */
  jitterMs: number;
}

/**
 * Wraps a network so that the connections made through it delay their text both ways, on the given
 * clock and with seeded jitter.
 */
export function addLag<T extends Pick<Network, 'connect'>>(
  network: T,
  lag: Lag,
  clock: Clock,
  seed: string,
): T {
  const random = createRandom(seed);

  function delayCalls(call: (text: string) => void): (text: string) => void {
    const texts: string[] = [];
    let lastDueMs = 0;
    return (text) => {
      const delayMs = lag.delayMs + randomBetween(random, -lag.jitterMs, lag.jitterMs);
      lastDueMs = Math.max(lastDueMs, clock.nowMs() + delayMs);
      texts.push(text);
      clock.after(lastDueMs - clock.nowMs(), () => call(texts.shift() ?? ''));
    };
  }

  const connect: Network['connect'] = (address): Transport => {
    const transport = network.connect(address);
    return {
      ...transport,
      write: delayCalls(transport.write),
      onText: (listener) => transport.onText(delayCalls(listener)),
    };
  };
  return { ...network, connect };
}
