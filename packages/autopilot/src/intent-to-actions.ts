import { DIRECTIONS, type PlayerAction, type Direction } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import { IDLE_INTENT, type BotIntent } from './bot-strategy.ts';

const IS_KEY_HELD: Readonly<Record<Direction, (direction: Vec) => boolean>> = {
  up: ({ y }) => y < 0,
  down: ({ y }) => y > 0,
  left: ({ x }) => x < 0,
  right: ({ x }) => x > 0,
};

/** Returns a function that turns each tick's intent into actions, by comparing it with the last. */
export function createIntentConverter(): (intent: BotIntent) => PlayerAction[] {
  let last: BotIntent = IDLE_INTENT;
  return (intent) => {
    const actions: PlayerAction[] = [];
    if (intent.direction !== last.direction) {
      for (const key of DIRECTIONS) {
        const isHeld = IS_KEY_HELD[key](intent.direction);
        if (isHeld !== IS_KEY_HELD[key](last.direction))
          actions.push({ type: isHeld ? 'move_start' : 'move_stop', direction: key });
      }
    }
    if (intent.aim !== last.aim) {
      actions.push({ type: 'aim', heading: intent.aim });
      if (last.aim === null) actions.push({ type: 'fire_press' });
      if (intent.aim === null) actions.push({ type: 'fire_release' });
    }
    if (intent.dash) actions.push({ type: 'dash' });
    if (intent.special) actions.push({ type: 'special' });
    last = intent;
    return actions;
  };
}
