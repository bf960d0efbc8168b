import type { IPty } from '@lydell/node-pty';
import { onFrame } from './game-process.ts';

/** These keys circle the arena. Enter accepts an upgrade, or starts again after a game over. */
const KEYS = Array.from('d\rs\ra\rw\r');

/** Presses keys until the game exits. It counts frames, so the game's clock may run at any speed. */
export function startScriptedPlayer(game: IPty, framesPerKey: number): void {
  let frames = 0;
  let presses = 0;
  const press = (): void => game.write(KEYS[presses++ % KEYS.length] ?? '');
  // A menu draws no frames while it waits for a key, so a timer presses Enter. At game over,
  // W would open the replay.
  const idleTimer = setInterval(() => game.write('\r'), 40 + framesPerKey * 2);
  game.onExit(() => clearInterval(idleTimer));
  onFrame(game, () => {
    idleTimer.refresh();
    if (++frames % framesPerKey === 0) press();
  });
}
