import type { IPty } from '@lydell/node-pty';
import { onFrame } from './game-process.ts';

/** Round the arena, with Enter to take an offer or to fight again. */
const KEYS = Array.from('d\rs\ra\rw\r');

/** Keeps time by frames, and so plays alike at any speed of the game's clock. */
export function keepPlaying(game: IPty, framesPerKey: number): void {
  let frames = 0;
  let presses = 0;
  const press = (): void => game.write(KEYS[presses++ % KEYS.length] ?? '');
  // A menu that waits draws no frames.
  const whenStill = setInterval(press, 40 + framesPerKey * 2);
  game.onExit(() => clearInterval(whenStill));
  onFrame(game, () => {
    whenStill.refresh();
    if (++frames % framesPerKey === 0) press();
  });
}
