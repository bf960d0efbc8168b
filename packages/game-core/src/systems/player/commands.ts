import { DASH } from '@void-gladiator/content';
import { HEADING_COUNT, type Command, type PlayerAction } from '@void-gladiator/protocol';
import type { Player, PlayerIntent } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { confirmCard, refuseEdictOffer, highlightCard } from '../picks/card-offers.ts';
import { buyItem } from '../picks/shop.ts';
import { releaseHeldKeys, setPresence } from './disconnect-and-rejoin.ts';

/**
 * Applies this tick's commands. Most only update `player.intent`, which the movement, dash, gun and
 * special systems act on later in the tick.
 */
export function applyCommands(state: RunState, commands: readonly Command[]): void {
  for (const command of commands) {
    const player = state.players[command.player];
    if (player) applyCommand(state, player, command);
  }
}

function applyCommand(state: RunState, player: Player, command: Command): void {
  switch (command.type) {
    case 'presence':
      setPresence(player, command.present);
      break;
    case 'select':
      highlightCard(player, command.card);
      break;
    case 'confirm':
      confirmCard(state, player);
      break;
    case 'cancel':
      if (player.offer?.kind === 'edict') refuseEdictOffer(player);
      else buyItem(state, player, 'reroll');
      break;
    case 'buy':
      buyItem(state, player, command.item);
      break;
    default:
      updateIntent(player.intent, command);
  }
}

/** Applies an action that presses or releases a key, or aims. It ignores those of a pick. */
export function updateIntent(intent: PlayerIntent, action: PlayerAction): void {
  const without = <T>(list: T[], item: T): T[] => list.filter((other) => other !== item);
  switch (action.type) {
    case 'move_start':
      intent.held = [...without(intent.held, action.direction), action.direction];
      intent.tapped = [...without(intent.tapped, action.direction), action.direction];
      break;
    case 'move_stop':
      intent.held = without(intent.held, action.direction);
      break;
    case 'aim':
      intent.aim = action.heading === null ? null : { turns: action.heading / HEADING_COUNT };
      break;
    case 'aim_at':
      intent.aim = { point: { x: action.x, y: action.y } };
      break;
    case 'fire_press':
      intent.firing = intent.fireTapped = true;
      break;
    case 'fire_release':
      intent.firing = false;
      break;
    case 'auto_fire':
      intent.autoFire = action.on;
      break;
    case 'dash':
      intent.dashBufferTicks = DASH.bufferTicks;
      break;
    case 'special':
      intent.special = true;
      break;
    case 'pause':
      // The scene decides whether the game pauses. The simulation only releases the held keys.
      releaseHeldKeys(intent);
      break;
    default:
      break;
  }
}
