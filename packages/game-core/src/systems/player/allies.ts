// Allies are beasts and doubles that fight for a player. Enemies ignore them, and cannot hurt them.
import {
  getAllyKind,
  getEnemyKind,
  type AllyKind,
  type GameplayEffect,
} from '@void-gladiator/content';
import { distance, offsetPoint, turnsToward, type Vec } from '@void-gladiator/shared';
import { allocateEntityId, type Ally, type ArenaState, type Enemy } from '../../state/entities.ts';
import { statsOf } from '../../state/loadout.ts';
import { playerAt, type Attacker, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { applyEffect, originAtEnemy } from '../combat/effects.ts';
import { isShieldedFrom } from '../enemies/shields-and-wards.ts';
import { clampToArena, findNearest, toPerTickRate } from '../physics/geometry.ts';
import { canBeTargeted, findAutoAimTarget, interceptAimTurns, manualAimTurns } from './aim.ts';
import { gunCooldownOf, launchVolley } from './gun.ts';

/** With nothing to hunt, an ally waits this far from its gladiator. */
const FOLLOW_DISTANCE_UNITS = 5;
/** A gladiator who aims by hand sends the allies to the enemy nearest a point this far along. */
const POINTING_UNITS = 18;
/** Allies stand at different angles around one spot, this far apart for neighbouring ids. */
const SPREAD_TURNS = 0.382;

export function addAlly(
  world: ArenaState,
  { player, source }: Attacker,
  { ally: kind, max, ticks }: Extract<GameplayEffect, { type: 'ally' }>,
  origin: Vec & { facing: number },
): void {
  const fellows = world.allies.filter(
    (ally) => ally.player === player.id && ally.source === source,
  );
  const position = clampToArena(origin, 1);
  if (fellows.length < max) {
    const timers = { ticksLeft: ticks, cooldownTicks: 0 };
    const owner = { player: player.id, source };
    const id = allocateEntityId(world);
    world.allies.push({ id, kind, ...position, facing: origin.facing, ...timers, ...owner });
    return;
  }
  const oldest = fellows.reduce((a, b) => (b.ticksLeft < a.ticksLeft ? b : a));
  oldest.ticksLeft = ticks;
  if (getAllyKind(kind).unitsPerSecond === 0) Object.assign(oldest, position);
}

export function updateAllies(state: RunState): void {
  const { world } = state;
  if (world.allies.length === 0) return;
  for (const ally of world.allies) {
    const kind = getAllyKind(ally.kind);
    const player = playerAt(state.players, ally.player);
    if (ally.cooldownTicks > 0) ally.cooldownTicks--;
    if (state.wave.stage === 'fighting') ally.ticksLeft--;
    const prey = kind.unitsPerSecond > 0 ? hunt(world, ally, kind, player) : null;
    if (ally.cooldownTicks > 0) continue;
    const target = kind.reach === undefined ? findAutoAimTarget(state, player, ally) : prey;
    if (target) attack(state, ally, { player, source: ally.source }, target);
  }
  world.allies = world.allies.filter(({ ticksLeft }) => ticksLeft > 0);
}

/** Moves an ally toward its prey or its gladiator, and returns the prey if it is within reach. */
function hunt(world: ArenaState, ally: Ally, kind: AllyKind, player: Player): Enemy | null {
  const { reach = 0, unitsPerSecond } = kind;
  const prey = choosePrey(world, player);
  const goal = prey
    ? attackPosition(ally, prey, reach)
    : offsetPoint(player, ally.id * SPREAD_TURNS, FOLLOW_DISTANCE_UNITS);
  const stride = Math.min(toPerTickRate(unitsPerSecond), distance(ally, goal));
  if (stride > 0.1) ally.facing = turnsToward(ally, goal);
  Object.assign(ally, clampToArena(offsetPoint(ally, turnsToward(ally, goal), stride), 0));
  const isInReach = prey && distance(ally, prey) - getEnemyKind(prey.kind).radius <= reach;
  return isInReach ? prey : null;
}

function choosePrey(world: ArenaState, player: Player): Enemy | null {
  const aim = manualAimTurns(player);
  const focus = aim === null ? player : offsetPoint(player, aim, POINTING_UNITS);
  return findNearest(focus, world.enemies, canBeTargeted);
}

/** Returns a spot beside the prey: behind it, if its shield would cover the ally's usual side. */
function attackPosition(ally: Ally, prey: Enemy, reach: number): Vec {
  const side = ally.id * SPREAD_TURNS;
  const turns = isShieldedFrom(prey, side) ? side + 0.5 : side;
  return offsetPoint(prey, turns, getEnemyKind(prey.kind).radius + reach / 2);
}

function attack(state: RunState, ally: Ally, attacker: Attacker, target: Enemy): void {
  const { attack: weapon, reach } = getAllyKind(ally.kind);
  ally.facing = turnsToward(ally, target);
  if (weapon.type === 'effect') {
    ally.cooldownTicks = weapon.everyTicks;
    // Lightning starts at the ally, and anything else happens at the target.
    const origin = weapon.effect.type === 'chain' ? ally : originAtEnemy(target);
    applyEffect(state, attacker, weapon.effect, origin);
    return;
  }
  const { player } = attacker;
  ally.cooldownTicks += gunCooldownOf(player);
  launchVolley(state, attacker, {
    from: ally,
    turns: interceptAimTurns(player, target, ally),
    look: weapon.look,
    damageScale: weapon.damageScale,
    rangeScale: reach === undefined ? 1 : (reach * 2) / statsOf(player).range,
  });
}
