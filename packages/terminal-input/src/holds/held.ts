// What the hands hold, from every source, and the actions that tell the simulation of a change.
import { DIRECTIONS, headingOf, type PlayerAction, type Direction } from '@void-gladiator/protocol';
import { turnsOf, type Vec } from '@void-gladiator/shared';
import type { Role } from '../bindings.ts';
import { directionsOf, OPPOSITE } from './course.ts';
import type { Guesses } from './guesses.ts';

type Aim = Extract<PlayerAction, { type: 'aim' | 'aim_at' }>;

export interface Held {
  moves: readonly Direction[];
  aim: Aim;
  firing: boolean;
}

export interface Hands {
  /** Of the keys that the terminal says are down, oldest first. */
  roles: readonly Role[];
  guesses: Guesses;
  /** Where the mouse points, while a button is down. */
  target: Vec | null;
  mouseFiring: boolean;
}

export const takesAim = (action: PlayerAction): boolean =>
  action.type === 'aim_at' || (action.type === 'aim' && action.heading !== null);

/** Of two opposite keys the later wins, so that a reversal has no standstill in it. */
const laterWins = (directions: readonly Direction[]): Direction[] =>
  DIRECTIONS.filter((one) => directions.lastIndexOf(one) > directions.lastIndexOf(OPPOSITE[one]));

function aimOf(arrows: readonly Direction[], target: Vec | null): Aim {
  if (target) return { type: 'aim_at', x: Math.round(target.x), y: Math.round(target.y) };
  if (arrows.length === 0) return { type: 'aim', heading: null };
  const axis = (positive: Direction): number =>
    Number(arrows.includes(positive)) - Number(arrows.includes(OPPOSITE[positive]));
  return { type: 'aim', heading: headingOf(turnsOf({ x: axis('right'), y: axis('down') })) };
}

export function heldBy({ roles, guesses, target, mouseFiring }: Hands, nowMs: number): Held {
  const directions = (type: 'move' | 'aim'): Direction[] =>
    laterWins([
      ...roles.flatMap((role) => (role.type === type ? [role.direction] : [])),
      ...directionsOf(guesses[type], nowMs),
    ]);
  const arrows = directions('aim');
  const fireKey = guesses.fire !== null || roles.some(({ type }) => type === 'fire');
  return {
    moves: directions('move'),
    aim: aimOf(arrows, target),
    firing: fireKey || mouseFiring || arrows.length > 0,
  };
}

const fireAction = ({ firing }: Held): PlayerAction => ({
  type: firing ? 'fire_press' : 'fire_release',
});

function sameAim(a: Aim, b: Aim): boolean {
  if (a.type === 'aim') return b.type === 'aim' && a.heading === b.heading;
  return b.type === 'aim_at' && a.x === b.x && a.y === b.y;
}

/** The actions that lead from one held state to another. From null, that is the whole state. */
export function changes(from: Held | null, to: Held): PlayerAction[] {
  const stops = (from?.moves ?? DIRECTIONS).filter((direction) => !to.moves.includes(direction));
  const starts = to.moves.filter((direction) => !from?.moves.includes(direction));
  return [
    ...stops.map((direction): PlayerAction => ({ type: 'move_stop', direction })),
    ...starts.map((direction): PlayerAction => ({ type: 'move_start', direction })),
    ...(from && sameAim(from.aim, to.aim) ? [] : [to.aim]),
    ...(from?.firing === to.firing ? [] : [fireAction(to)]),
  ];
}
