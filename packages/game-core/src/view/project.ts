import { BLADES, enemyKind, GIFT, WAVE } from '@void-gladiator/content';
import type { EnemyView, ShotView, View, ZoneView } from '@void-gladiator/protocol';
import { stageOf } from '../state/law.ts';
import type { RunState, WaveState } from '../state/run-state.ts';
import type { Enemy, Shot, Zone } from '../state/world.ts';
import { bladesOf } from '../systems/blades.ts';
import { stepOf } from '../systems/enemy-routine.ts';
import { sightOf } from '../systems/sight.ts';
import { enemyPace } from '../systems/stillness.ts';
import { isActive } from '../systems/zones.ts';
import { projectHud } from './hud.ts';
import { projectPlayer } from './player.ts';

const PHASES: Readonly<Record<WaveState['stage'], View['phase']>> = {
  fighting: 'fight',
  cleared: 'fight',
  ending: 'fight',
  choosing: 'choice',
  over: 'over',
};

/** What the players can see. The View shares nothing with the state that a later tick changes. */
export function project(state: RunState): View {
  const { world, wave } = state;
  const { ground } = stageOf(state);
  const sight = sightOf(state);
  return {
    tick: state.tick,
    phase: PHASES[wave.stage],
    hud: projectHud(state),
    floor: ground.floor,
    fixtures: ground.fixtures,
    sight: sight === Infinity ? null : sight,
    stilled: world.stillTicks > 0,
    players: state.players.map((player) => projectPlayer(state, player)),
    enemies: world.enemies.map(projectEnemy),
    shots: world.shots.map(projectShot).concat(projectBlades(state)),
    zones: world.zones.map((zone) => projectZone(zone, enemyPace(world))),
    pickups: world.pickups.map(({ id, look, x, y, ticksLeft }) => ({
      id,
      look,
      x,
      y,
      expiring: ticksLeft < GIFT.expiringTicks,
    })),
    markers: world.markers.map(({ id, enemy, x, y, ticksLeft }) => ({
      id,
      look: enemy,
      x,
      y,
      progress: 1 - ticksLeft / WAVE.markerTicks,
    })),
    events: state.effects.events,
  };
}

function projectEnemy(enemy: Enemy): EnemyView {
  const { id, kind, x, y, facing } = enemy;
  const { radius, rank, shieldTurns } = enemyKind(kind);
  return {
    id,
    look: kind,
    x,
    y,
    radius,
    facing,
    health: enemy.health / enemy.maxHealth,
    rank,
    pose: poseOf(enemy),
    burning: enemy.burn !== null,
    shielded: shieldTurns !== undefined && enemy.stunTicks === 0,
    wardedBy: enemy.wardedBy,
    partOf: enemy.link?.head ?? null,
  };
}

function poseOf(enemy: Enemy): EnemyView['pose'] {
  if (enemy.entranceTicks > 0) return 'entering';
  return enemy.stunTicks > 0 ? 'stunned' : (stepOf(enemy).pose ?? 'normal');
}

const projectShot = ({ id, look, x, y, vx, vy, radius, side }: Shot): ShotView => ({
  id,
  look,
  x,
  y,
  vx,
  vy,
  radius,
  hostile: side === 'enemy',
});

/** Blades are not entities, so they take ids below zero. */
function projectBlades({ players, world }: RunState): ShotView[] {
  const blades: ShotView[] = [];
  for (const player of players) {
    for (const { x, y, vx, vy } of bladesOf(player, world.ticks)) {
      const id = -1 - blades.length;
      blades.push({ id, look: 'blade', x, y, vx, vy, radius: BLADES.radius, hostile: false });
    }
  }
  return blades;
}

function projectZone(zone: Zone, pace: number): ZoneView {
  const { id, look, x, y, facing, length, radius, age, warnTicks, activeTicks } = zone;
  const active = isActive(zone) || warnTicks === 0;
  return {
    id,
    look,
    x,
    y,
    facing,
    length,
    radius,
    stage: active ? 'active' : 'warning',
    progress: active ? (age - warnTicks) / activeTicks : age / warnTicks,
    hostile: zone.type !== 'player',
    slows: zone.type === 'hazard' && zone.hazard.slowsTo !== undefined,
    spin: zone.type === 'hazard' ? zone.turnsPerTick * pace : 0,
  };
}
