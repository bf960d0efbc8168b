import type { Appearance } from '../arguments/display.ts';
import { startGame } from '../game/game.ts';
import { readPackArgument } from './library.ts';
import { openProofs } from './open.ts';

export function playProofs(appearance: Appearance, fileOrCode: string | undefined): void {
  const pack = fileOrCode === undefined ? null : readPackArgument(fileOrCode);
  startGame(appearance, { type: 'scene', open: (world) => openProofs(world, pack) });
}
