import type { IPty } from '@lydell/node-pty';
import { MIN_WINDOW_SIZE } from '@void-gladiator/protocol';
import { createTerminalEmulator } from '../terminal-emulator.ts';
import { onFrame } from './game-process.ts';

type ScreenPredicate = (screen: string) => boolean;

/**
 * Waits for the next frame after which the screen's text matches. Resolves with the time at which
 * that frame's last byte arrived, so the emulator's own work is not counted.
 */
export type WaitForScreen = (matches: ScreenPredicate) => Promise<number>;

export function watchScreen(game: IPty): WaitForScreen {
  const emulator = createTerminalEmulator(MIN_WINDOW_SIZE);
  let waiting: { matches: ScreenPredicate; resolve(atMs: number): void } | null = null;
  onFrame(game, (text) => {
    const arrivedMs = performance.now();
    emulator.write(text, () => {
      if (waiting?.matches(emulator.text())) waiting.resolve(arrivedMs);
    });
  });
  return (matches) => new Promise((resolve) => (waiting = { matches, resolve }));
}
