import { DIRECTIONS, type PlayerAction, type Direction } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import { REST, type Wish } from './pilot.ts';

const HOLDS: Readonly<Record<Direction, (way: Vec) => boolean>> = {
  up: ({ y }) => y < 0,
  down: ({ y }) => y > 0,
  left: ({ x }) => x < 0,
  right: ({ x }) => x > 0,
};

/** Turns each tick's wish into the presses and releases that differ from the last one's. */
export function createHands(): (wish: Wish) => PlayerAction[] {
  let last: Wish = REST;
  return (wish) => {
    const actions: PlayerAction[] = [];
    for (const direction of DIRECTIONS) {
      const holds = HOLDS[direction](wish.way);
      if (holds !== HOLDS[direction](last.way))
        actions.push({ type: holds ? 'move_start' : 'move_stop', direction });
    }
    if (wish.aim !== last.aim) {
      actions.push({ type: 'aim', heading: wish.aim });
      if (last.aim === null) actions.push({ type: 'fire_press' });
      if (wish.aim === null) actions.push({ type: 'fire_release' });
    }
    if (wish.dash) actions.push({ type: 'dash' });
    if (wish.special) actions.push({ type: 'special' });
    last = wish;
    return actions;
  };
}
