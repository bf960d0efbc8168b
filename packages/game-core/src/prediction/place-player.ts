import type { GameEvent, PlayerMovement, PlayerView, View } from '@void-gladiator/protocol';
import { add, subtract, type Vec } from '@void-gladiator/shared';
import type { MovingPlayer } from '../state/player.ts';
import { manualAimTurns } from '../systems/player/aim.ts';
import { availableDashes, isDashing } from '../systems/player/dash.ts';

/** The events that are drawn on the gladiator. The others mark a place in the arena. */
const ATTACHED_EVENTS: readonly GameEvent['type'][] = [
  'fire',
  'hurt',
  'block',
  'special',
  'special_ready',
];

function predictStance({ stance }: PlayerView, player: MovingPlayer): PlayerView['stance'] {
  if (stance === 'fallen') return stance;
  if (isDashing(player)) return 'dashing';
  return stance === 'dashing' ? 'standing' : stance;
}

/** Returns the View with one player, and all that is attached to them, where `player` is. */
export function placePlayer(
  view: View,
  seat: number,
  player: MovingPlayer,
  { stats, carriedShotIds }: Pick<PlayerMovement, 'stats' | 'carriedShotIds'>,
): View {
  const original = view.players[seat];
  if (!original) return view;
  const offset = subtract(player, original);
  const shift = <T extends Vec>(thing: T): T => ({ ...thing, ...add(thing, offset) });
  const isAttached = (event: GameEvent): boolean =>
    'player' in event && event.player === seat && ATTACHED_EVENTS.includes(event.type);
  const placed: PlayerView = {
    ...original,
    x: player.x,
    y: player.y,
    facing: player.facing,
    aim: manualAimTurns(player),
    stance: predictStance(original, player),
    dashes: Math.max(0, availableDashes(player, stats)),
  };
  return {
    ...view,
    players: view.players.map((other) => (other === original ? placed : other)),
    shots: view.shots.map((shot) => (carriedShotIds.includes(shot.id) ? shift(shot) : shot)),
    events: view.events.map((event) => (isAttached(event) ? shift(event) : event)),
  };
}
