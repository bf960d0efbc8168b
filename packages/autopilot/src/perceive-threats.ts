// Works out what can hurt the bot, and how it is moving, from two consecutive Views.
import type { PlayerView, View, ZoneView } from '@void-gladiator/protocol';
import {
  distance,
  randomBetween,
  offsetPoint,
  type Random,
  type Vec,
} from '@void-gladiator/shared';
import type { BotSkill } from './skill-levels.ts';

/** What the bot currently sees: two consecutive Views, delayed by its reaction time. */
export interface DelayedViews {
  seen: View;
  /** The View one tick before `seen`. Comparing the two gives velocities. */
  before: View;
  /** How many ticks old `seen` is. */
  ageTicks: number;
}

/** An enemy or an enemy shot, at the position that it has by now if its velocity is unchanged. */
export interface MovingThreat {
  kind: 'shot' | 'body';
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** The distance between this threat's centre and the gladiator's when they touch. */
  contactDistance: number;
  /**
   * The expected distance from the gladiator, allowing for approach speed. It ranks the threats.
   */
  gap: number;
}

export interface ZoneThreat {
  zone: ZoneView;
  /** The ticks from now until the zone becomes active; 0 or less if it already is. */
  ticksUntilActive: number;
  /** The far end of a line-shaped zone, when the bot saw it. */
  end: Vec;
}

export interface Threats {
  movingThreats: MovingThreat[];
  zoneThreats: ZoneThreat[];
}

/** An enemy that moves further than this in one tick is assumed to have teleported. */
const MAX_UNITS_PER_TICK = 4;
/** The assumed duration of a warning, until a second View shows how fast it is progressing. */
const DEFAULT_WARNING_TICKS = 20;

export const perceiveThreats = (
  delayed: DelayedViews,
  me: PlayerView,
  skill: BotSkill,
  random: Random,
): Threats => ({
  movingThreats: perceiveMovers(delayed, me, skill, random),
  zoneThreats: perceiveZones(delayed),
});

function perceiveMovers(
  delayed: DelayedViews,
  me: PlayerView,
  skill: BotSkill,
  random: Random,
): MovingThreat[] {
  const { seen, before, ageTicks } = delayed;
  const movingThreats: MovingThreat[] = [];

  function addThreat(
    kind: MovingThreat['kind'],
    at: View['enemies' | 'shots'][number],
    vx: number,
    vy: number,
  ): void {
    const x = at.x + vx * ageTicks;
    const y = at.y + vy * ageTicks;
    const contactDistance = at.radius + me.radius;
    const closing = vx * (me.x - x) + vy * (me.y - y);
    const apart = distance(me, { x, y });
    const gap = apart - contactDistance - (closing / (apart + 1)) * (skill.lookaheadTicks / 2);
    if (gap < 16) movingThreats.push({ kind, x, y, vx, vy, contactDistance, gap });
  }

  for (const shot of seen.shots) if (shot.hostile) addThreat('shot', shot, shot.vx, shot.vy);
  seen.enemies.forEach((enemy, index) => {
    const same = before.enemies[index];
    const previous =
      same?.id === enemy.id ? same : before.enemies.find(({ id }) => id === enemy.id);
    const from = previous && distance(previous, enemy) < MAX_UNITS_PER_TICK ? previous : enemy;
    addThreat('body', enemy, enemy.x - from.x, enemy.y - from.y);
  });

  const tracked = movingThreats.sort((a, b) => a.gap - b.gap).slice(0, skill.maxThreats);
  for (const mover of tracked) {
    mover.x += randomBetween(random, -skill.positionErrorUnits, skill.positionErrorUnits);
    mover.y += randomBetween(random, -skill.positionErrorUnits, skill.positionErrorUnits);
  }
  return tracked;
}

function perceiveZones({ seen, before, ageTicks }: DelayedViews): ZoneThreat[] {
  return seen.zones
    .filter((zone) => zone.hostile)
    .map((zone) => {
      const end = offsetPoint(zone, zone.facing, zone.length);
      if (zone.stage === 'active') return { zone, ticksUntilActive: -ageTicks, end };
      const previous = before.zones.find(({ id }) => id === zone.id);
      const progressPerTick = zone.progress - (previous?.progress ?? zone.progress);
      const ticksLeft =
        progressPerTick > 0 ? (1 - zone.progress) / progressPerTick : DEFAULT_WARNING_TICKS;
      return { zone, ticksUntilActive: ticksLeft - ageTicks, end };
    });
}
