// Works out what can hurt the bot, and how it is moving, from two consecutive Views.
import type { EnemyView, PlayerView, View, ZoneView } from '@void-gladiator/protocol';
import {
  distanceToVector,
  hypot,
  randomBetween,
  subtract,
  turnsToVector,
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
  /** The vector from a line-shaped zone's start to its far end, when the bot saw it. */
  line: Vec;
  /** How far the zone moves in each tick while it is active. */
  velocity: Vec;
  /** The distance from the gladiator to the zone's edge. */
  clearance: number;
}

export interface Threats {
  movingThreats: MovingThreat[];
  zoneThreats: ZoneThreat[];
}

/** An enemy that moves further than this in one tick is assumed to have teleported. */
const MAX_UNITS_PER_TICK = 4;
/** The bot ignores a shot or an enemy whose `gap` is this large. */
const MAX_THREAT_GAP = 16;
/** The assumed duration of a warning, until a second View shows how fast it is progressing. */
const DEFAULT_WARNING_TICKS = 20;

export const perceiveThreats = (
  delayed: DelayedViews,
  me: PlayerView,
  skill: BotSkill,
  random: Random,
): Threats => ({
  movingThreats: perceiveMovers(delayed, me, skill, random),
  zoneThreats: perceiveZones(delayed, me),
});

function perceiveMovers(
  delayed: DelayedViews,
  me: PlayerView,
  skill: BotSkill,
  random: Random,
): MovingThreat[] {
  const { seen, before, ageTicks } = delayed;
  const tracked: MovingThreat[] = [];

  function addThreat(
    kind: MovingThreat['kind'],
    seenX: number,
    seenY: number,
    vx: number,
    vy: number,
    radius: number,
  ): void {
    const x = seenX + vx * ageTicks;
    const y = seenY + vy * ageTicks;
    const contactDistance = radius + me.radius;
    const closing = vx * (me.x - x) + vy * (me.y - y);
    const apart = hypot(me.x - x, me.y - y);
    const gap = apart - contactDistance - (closing / (apart + 1)) * (skill.lookaheadTicks / 2);
    if (gap < MAX_THREAT_GAP)
      insertByGap(tracked, { kind, x, y, vx, vy, contactDistance, gap }, skill.maxThreats);
  }

  for (const { hostile, x, y, vx, vy, radius } of seen.shots)
    if (hostile) addThreat('shot', x, y, vx, vy, radius);
  let index = 0;
  for (const enemy of seen.enemies) {
    // Enemies keep their order from View to View, and new ones come last.
    while (index < before.enemies.length && before.enemies[index]?.id !== enemy.id) index++;
    const { x, y } = findPreviousPosition(enemy, before.enemies[index]);
    addThreat('body', enemy.x, enemy.y, enemy.x - x, enemy.y - y, enemy.radius);
  }

  for (const mover of tracked) {
    mover.x += randomBetween(random, -skill.positionErrorUnits, skill.positionErrorUnits);
    mover.y += randomBetween(random, -skill.positionErrorUnits, skill.positionErrorUnits);
  }
  return tracked;
}

const findPreviousPosition = (enemy: EnemyView, previous: EnemyView = enemy): EnemyView =>
  hypot(previous.x - enemy.x, previous.y - enemy.y) < MAX_UNITS_PER_TICK ? previous : enemy;

/** Adds a threat to a list that is sorted by `gap`, and keeps only the nearest `max`. */
function insertByGap(sorted: MovingThreat[], threat: MovingThreat, max: number): void {
  let index = sorted.length;
  for (; index > 0; index--) {
    const other = sorted[index - 1] as MovingThreat;
    if (other.gap <= threat.gap) break;
    if (index < max) sorted[index] = other;
  }
  if (index < max) sorted[index] = threat;
}

function perceiveZones(delayed: DelayedViews, me: PlayerView): ZoneThreat[] {
  const threats: ZoneThreat[] = [];
  for (const zone of delayed.seen.zones) {
    if (!zone.hostile || zone.pull) continue;
    const line = turnsToVector(zone.facing, zone.length);
    threats.push({
      zone,
      ticksUntilActive: estimateWarningTicks(zone, delayed.before) - delayed.ageTicks,
      line,
      velocity: estimateZoneVelocity(zone, delayed.before),
      clearance: distanceToVector(me.x - zone.x, me.y - zone.y, line.x, line.y) - zone.radius,
    });
  }
  return threats;
}

function estimateZoneVelocity(zone: ZoneView, before: View): Vec {
  const previous = zone.stage === 'active' && before.zones.find(({ id }) => id === zone.id);
  return subtract(zone, previous || zone);
}

/** The ticks that were left of a zone's warning when the bot saw it. */
function estimateWarningTicks(zone: ZoneView, before: View): number {
  if (zone.stage === 'active') return 0;
  const previous = before.zones.find(({ id }) => id === zone.id);
  const progressPerTick = zone.progress - (previous?.progress ?? zone.progress);
  return progressPerTick > 0 ? (1 - zone.progress) / progressPerTick : DEFAULT_WARNING_TICKS;
}
