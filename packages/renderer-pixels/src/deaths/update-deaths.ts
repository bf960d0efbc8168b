import type { GameEvent, View } from '@void-gladiator/protocol';
import { copyPoint, distance, type Vec } from '@void-gladiator/shared';

/** A boss's death ends before the pick or the result opens, which is 90 ticks or more after it. */
export const DEATH_TICKS = { elite: 36, boss: 72 };
/** After a death its remains lie still for a time, and then fade. */
export const REMAINS_TICKS = { still: 24, fading: 12 };

/** The death of an elite or a boss in the pixel look. It is drawn from its age alone. */
export interface Death {
  look: string;
  rank: keyof typeof DEATH_TICKS;
  at: Vec;
  /** A kill does not say which way the enemy faced, so it faces the nearest gladiator. */
  facesLeft: boolean;
  startTick: number;
  wave: number;
}

/** Returns the ticks until nothing of a death is left. */
export const deathTicksLeft = ({ startTick, rank }: Death, tick: number): number =>
  startTick + DEATH_TICKS[rank] + REMAINS_TICKS.still + REMAINS_TICKS.fading - tick;

/** Bounds the cost of a frame. A run never has this many champions at once. */
const MAX_DEATHS = 6;

function startDeath(event: GameEvent, { players, tick, hud }: View): Death[] {
  if (event.type !== 'kill' || event.rank === 'common') return [];
  const [nearest] = players.toSorted((a, b) => distance(a, event) - distance(b, event));
  const facesLeft = nearest !== undefined && nearest.x < event.x;
  return [
    {
      look: event.look,
      rank: event.rank,
      at: copyPoint(event),
      facesLeft,
      startTick: tick,
      wave: hud.wave,
    },
  ];
}

/** Drops the deaths that are over or of another wave, and adds those of a View's kills. */
export const updateDeaths = (before: readonly Death[], view: View): Death[] =>
  [
    ...before.filter(
      (death) => death.wave === view.hud.wave && deathTicksLeft(death, view.tick) > 0,
    ),
    ...view.events.flatMap((event) => startDeath(event, view)),
  ].slice(-MAX_DEATHS);
