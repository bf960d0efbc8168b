import type { Appearance } from '../arguments/display.ts';
import { startGame } from '../game/game.ts';
import { openCoop } from './coop.ts';
import type { CoopOrder } from './order.ts';

export function startCoop(appearance: Appearance, order: CoopOrder): void {
  startGame(appearance, { type: 'coop', open: (world) => openCoop(order, world) });
}
