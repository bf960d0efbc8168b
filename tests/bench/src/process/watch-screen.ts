import type { IPty } from '@lydell/node-pty';
import { MIN_WINDOW } from '@void-gladiator/protocol';
import { createEmulator } from '../emulator.ts';
import { onFrame } from './game-process.ts';

type Wanted = (screen: string) => boolean;

/** Gives when the next frame with the wanted text arrived: the emulator's time is left out. */
export type Arrival = (wanted: Wanted) => Promise<number>;

export function watchScreen(game: IPty): Arrival {
  const emulator = createEmulator(MIN_WINDOW);
  let waiting: { wanted: Wanted; resolve(atMs: number): void } | null = null;
  onFrame(game, (text) => {
    const arrivedMs = performance.now();
    emulator.write(text, () => {
      if (waiting?.wanted(emulator.text())) waiting.resolve(arrivedMs);
    });
  });
  return (wanted) => new Promise((resolve) => (waiting = { wanted, resolve }));
}
