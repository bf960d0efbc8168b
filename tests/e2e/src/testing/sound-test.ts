import { test as base } from '@void-gladiator/integration/testing';
import { openNullSink } from '@void-gladiator/integration/testing/linux';
import { vi } from 'vitest';

const BYTES_PER_SECOND = 44100 * 2 * 2;
const WAIT = { timeout: 120_000, interval: 20 };

async function listenToNullSink() {
  let soundBytes = 0;
  let silentBytes = 0;
  const sink = await openNullSink((bytes) => {
    const isSilent = bytes.every((byte) => byte === 0);
    silentBytes = isSilent ? silentBytes + bytes.length : 0;
    if (!isSilent) soundBytes += bytes.length;
  });

  return {
    ...sink,
    hasHeardSound: () => soundBytes > 0,
    /** Waits until half a second more of sound has been recorded. */
    waitForSound() {
      const wanted = soundBytes + BYTES_PER_SECOND / 2;
      return vi.waitUntil(() => soundBytes >= wanted, WAIT);
    },
    /** Waits until two seconds more of unbroken silence have been recorded. */
    waitForSilence() {
      silentBytes = 0;
      return vi.waitUntil(() => silentBytes >= 2 * BYTES_PER_SECOND, WAIT);
    },
  };
}

/** The `test` that has a `sandbox`, with a new `sink` for each test that asks for one. */
export const test = base.extend({
  async sink({}, use) {
    const sink = await listenToNullSink();
    await use(sink);
    await sink.close();
  },
});
