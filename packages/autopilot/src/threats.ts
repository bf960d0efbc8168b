// What a bot believes can hurt it, worked out from two Views a tick apart.
import type { PlayerView, View, ZoneView } from '@void-gladiator/protocol';
import { distance, nextBetween, offset, type Random, type Vec } from '@void-gladiator/shared';
import type { Skill } from './skills.ts';

export interface Glance {
  seen: View;
  /** The View before `seen`. The difference shows how things move. */
  before: View;
  /** How old `seen` is. */
  ageTicks: number;
}

/** A shot or a body, where it should be by now if it has kept its course. */
export interface Mover {
  kind: 'shot' | 'body';
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** Centre to centre, at a touch. */
  reach: number;
  gap: number;
}

export interface Area {
  zone: ZoneView;
  /** Ticks from now until it strikes; 0 or less once it has. */
  dueTicks: number;
  /** The far end of a line, as it was seen. */
  end: Vec;
}

export interface Threats {
  movers: Mover[];
  areas: Area[];
}

/** Anything that moves further in one tick has blinked. */
const FASTEST_UNITS_PER_TICK = 4;
/** A warning seen for the first time is taken to last this long. */
const USUAL_WARNING_TICKS = 20;

export const threatsIn = (
  glance: Glance,
  me: PlayerView,
  skill: Skill,
  random: Random,
): Threats => ({ movers: moversIn(glance, me, skill, random), areas: areasIn(glance) });

function moversIn(glance: Glance, me: PlayerView, skill: Skill, random: Random): Mover[] {
  const { seen, before, ageTicks } = glance;
  const movers: Mover[] = [];

  function notice(
    kind: Mover['kind'],
    at: View['enemies' | 'shots'][number],
    vx: number,
    vy: number,
  ): void {
    const x = at.x + vx * ageTicks;
    const y = at.y + vy * ageTicks;
    const reach = at.radius + me.radius;
    const closing = vx * (me.x - x) + vy * (me.y - y);
    const apart = distance(me, { x, y });
    const gap = apart - reach - (closing / (apart + 1)) * (skill.foresightTicks / 2);
    if (gap < 16) movers.push({ kind, x, y, vx, vy, reach, gap });
  }

  for (const shot of seen.shots) if (shot.hostile) notice('shot', shot, shot.vx, shot.vy);
  seen.enemies.forEach((enemy, index) => {
    const same = before.enemies[index];
    const was = same?.id === enemy.id ? same : before.enemies.find(({ id }) => id === enemy.id);
    const from = was && distance(was, enemy) < FASTEST_UNITS_PER_TICK ? was : enemy;
    notice('body', enemy, enemy.x - from.x, enemy.y - from.y);
  });

  const heeded = movers.sort((a, b) => a.gap - b.gap).slice(0, skill.attention);
  for (const mover of heeded) {
    mover.x += nextBetween(random, -skill.blurUnits, skill.blurUnits);
    mover.y += nextBetween(random, -skill.blurUnits, skill.blurUnits);
  }
  return heeded;
}

function areasIn({ seen, before, ageTicks }: Glance): Area[] {
  return seen.zones
    .filter((zone) => zone.hostile)
    .map((zone) => {
      const end = offset(zone, zone.facing, zone.length);
      if (zone.stage === 'active') return { zone, dueTicks: -ageTicks, end };
      const was = before.zones.find(({ id }) => id === zone.id);
      const pace = zone.progress - (was?.progress ?? zone.progress);
      const ticksLeft = pace > 0 ? (1 - zone.progress) / pace : USUAL_WARNING_TICKS;
      return { zone, dueTicks: ticksLeft - ageTicks, end };
    });
}
