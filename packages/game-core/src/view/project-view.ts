import { getEnemyKind, PICKUP, WAVE } from '@void-gladiator/content';
import type { AllyView, EnemyView, ShotView, View, ZoneView } from '@void-gladiator/protocol';
import type { Ally, Enemy, Shot, Zone } from '../state/entities.ts';
import { currentWaveSpec } from '../state/mode-and-wave.ts';
import type { RunState, WaveState } from '../state/run-state.ts';
import { isHarmful } from '../systems/combat/hazards.ts';
import { isZoneActive } from '../systems/combat/zones.ts';
import { currentAiStep } from '../systems/enemies/ai.ts';
import { enemyTimeScale } from '../systems/enemies/slow-motion.ts';
import { toPerTickRate } from '../systems/physics/geometry.ts';
import { sightRangeOf } from '../systems/player/sight-range.ts';
import { projectCarriedShots } from './carried-shots.ts';
import { projectHud } from './hud.ts';
import { projectPlayer } from './player.ts';

const PHASES: Readonly<Record<WaveState['stage'], View['phase']>> = {
  fighting: 'fight',
  cleared: 'fight',
  ending: 'fight',
  choosing: 'choice',
  over: 'over',
};

/**
 * Builds the View, which is everything that players can see. Later ticks never change a View that
 * was already returned.
 */
export function projectView(state: RunState): View {
  const { world, wave } = state;
  const { map } = currentWaveSpec(state);
  const sight = sightRangeOf(state);
  const shots = world.shots.map(projectShot);
  for (const carried of projectCarriedShots(state)) shots.push(carried);
  const view: View = {
    tick: state.tick,
    phase: PHASES[wave.stage],
    hud: projectHud(state),
    floor: map.floor,
    fixtures: map.fixtures,
    sight: sight === Infinity ? null : sight,
    stilled: world.slowMotionTicks > 0,
    players: state.players.map((player) => projectPlayer(state, player)),
    enemies: world.enemies.map(projectEnemy),
    shots,
    zones: world.zones.map((zone) => projectZone(zone, enemyTimeScale(world))),
    pickups: world.pickups.map(({ id, look, x, y, ticksLeft }) => ({
      id,
      look,
      x,
      y,
      expiring: ticksLeft < PICKUP.expiringTicks,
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
  if (world.allies.length > 0) view.allies = world.allies.map(projectAlly);
  return view;
}

function projectEnemy(enemy: Enemy): EnemyView {
  const { id, kind, x, y, facing } = enemy;
  const { radius, rank, shieldTurns } = getEnemyKind(kind);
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
    burning: enemy.burns.length > 0,
    shielded: shieldTurns !== undefined && enemy.stunTicks === 0,
    wardedBy: enemy.wardedBy,
    partOf: enemy.tailLink?.head ?? null,
  };
}

function poseOf(enemy: Enemy): EnemyView['pose'] {
  if (enemy.entranceTicks > 0) return 'entering';
  return enemy.stunTicks > 0 ? 'stunned' : (currentAiStep(enemy).pose ?? 'normal');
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

const projectAlly = ({ id, kind, x, y, facing, player }: Ally): AllyView => ({
  id,
  look: kind,
  x,
  y,
  facing,
  player,
});

function projectZone(zone: Zone, timeScale: number): ZoneView {
  const { id, look, x, y, facing, length, radius, age, warnTicks, activeTicks } = zone;
  const active = isZoneActive(zone) || warnTicks === 0;
  const pull = zone.type === 'hazard' && zone.hazard.pullsUnitsPerSecond;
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
    slows: zone.type === 'hazard' && !isHarmful(zone.hazard),
    spin: zone.type === 'hazard' ? zone.turnsPerTick * timeScale : 0,
    ...(pull && { pull: toPerTickRate(pull) * timeScale }),
  };
}
