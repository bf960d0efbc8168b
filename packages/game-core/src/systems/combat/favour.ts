// Favour is the score multiplier. Kills and parries raise it, idling drains it, and a hit halves
// it.
import { getEnemyKind, FAVOUR } from '@void-gladiator/content';
import { clamp } from '@void-gladiator/shared';
import { isEnemyActive } from '../../state/entities.ts';
import { statsOf } from '../../state/loadout.ts';
import { isAliveAndPresent, isStandingStill, type Player } from '../../state/player.ts';
import type { FavourState, RunState } from '../../state/run-state.ts';
import { ARENA_CENTRE } from '../physics/geometry.ts';
import { dropCrowdPickup } from '../player/pickups.ts';
import type { CombatEvent } from './combat-event.ts';
import { runTriggers } from './triggers.ts';

export const MAX_FAVOUR_POINTS = FAVOUR.maxLevel * FAVOUR.pointsPerLevel - 1;
const CHART_EVERY_TICKS = 90;

/** Returns the Favour level, from 1 up, by which each kill's score is multiplied. */
export const favourLevel = ({ points }: FavourState): number =>
  1 + Math.floor(points / FAVOUR.pointsPerLevel);

/** Returns the progress toward the next Favour level, from 0 to 1. */
export const favourLevelProgress = ({ points }: FavourState): number =>
  (points % FAVOUR.pointsPerLevel) / FAVOUR.pointsPerLevel;

/** Earns Favour for a player. One who is standing still cannot raise it above `maxStillLevel`. */
export function gainFavour(favour: FavourState, player: Player, points: number): void {
  const room =
    FAVOUR.maxStillLevel * FAVOUR.pointsPerLevel - 1 - favour.points - favour.pendingPoints;
  favour.pendingPoints += isStandingStill(player) ? clamp(room, 0, points) : points;
}

export function updateFavour(state: RunState, combatEvents: readonly CombatEvent[]): void {
  const { favour, tally } = state;
  const before = favourLevel(favour);
  for (const event of combatEvents) {
    const points = favourPointsFor(event);
    if (points > 0) gainFavour(favour, event.player, points * statsOf(event.player).favourRate);
  }

  if (combatEvents.some((event) => event.type === 'wound' || event.type === 'parry'))
    favour.idleTicks = 0;
  else if (state.world.enemies.some(isEnemyActive)) favour.idleTicks++;
  else favour.idleTicks = Math.min(favour.idleTicks, FAVOUR.idleTicks);
  const drain = favour.idleTicks > FAVOUR.idleTicks ? FAVOUR.drainPerTick : 0;
  favour.points = clamp(favour.points + favour.pendingPoints - drain, 0, MAX_FAVOUR_POINTS);
  favour.pendingPoints = 0;
  if (combatEvents.some((event) => event.type === 'hurt')) halveFavour(favour);

  const level = favourLevel(favour);
  if (level !== before)
    state.effects.events.push({ type: 'favour', ...ARENA_CENTRE, level, rose: level > before });
  if (level > before)
    for (const player of state.players.filter(isAliveAndPresent))
      runTriggers(state, player, 'favour_up', player);
  if (FAVOUR.pickupLevels.some((gift) => favour.peak < gift && gift <= level))
    dropCrowdPickup(state);
  favour.peak = Math.max(favour.peak, level);
  if (tally.ticks % CHART_EVERY_TICKS === 0) tally.favourChart.push(level);
}

function favourPointsFor(event: CombatEvent): number {
  switch (event.type) {
    case 'kill':
      return event.enemy.summoned ? 0 : FAVOUR.perKill;
    case 'parry':
      return FAVOUR.perParry;
    case 'dash_through':
      return FAVOUR.perDashThrough;
    case 'wound':
      if (getEnemyKind(event.enemy.kind).rank === 'common') return 0;
      return (FAVOUR.perEliteOrBoss * event.damage) / event.enemy.maxHealth;
    case 'hurt':
    case 'revive_partner':
      return 0;
  }
}

function halveFavour(favour: FavourState): void {
  favour.peak = Math.ceil(favourLevel(favour) / 2);
  favour.points = (favour.peak - 1) * FAVOUR.pointsPerLevel;
}
