import { enemyKind, FAVOUR } from '@void-gladiator/content';
import { clamp } from '@void-gladiator/shared';
import { statsOf } from '../state/loadout.ts';
import type { FavourState, RunState } from '../state/run-state.ts';
import { isInPlay } from './aim.ts';
import type { Deed } from './deeds.ts';
import { CENTRE } from './geometry.ts';
import { throwGift } from './pickups.ts';

const MAX_POINTS = FAVOUR.maxLevel * FAVOUR.pointsPerLevel - 1;
const CHART_EVERY_TICKS = 90;

/** The score multiplier. */
export const favourLevel = ({ points }: FavourState): number =>
  1 + Math.floor(points / FAVOUR.pointsPerLevel);

export const favourFill = ({ points }: FavourState): number =>
  (points % FAVOUR.pointsPerLevel) / FAVOUR.pointsPerLevel;

export function updateFavour(state: RunState, deeds: readonly Deed[]): void {
  const { favour, tally } = state;
  const before = favourLevel(favour);
  const gain = deeds.reduce(
    (sum, deed) => sum + worthOf(deed) * statsOf(deed.player).favourRate,
    0,
  );

  if (deeds.some((deed) => deed.type === 'wound' || deed.type === 'parry')) favour.idleTicks = 0;
  else if (state.world.enemies.some(isInPlay)) favour.idleTicks++;
  else favour.idleTicks = Math.min(favour.idleTicks, FAVOUR.idleTicks);
  const drain = favour.idleTicks > FAVOUR.idleTicks ? FAVOUR.drainPerTick : 0;
  favour.points = clamp(favour.points + gain - drain, 0, MAX_POINTS);
  if (deeds.some((deed) => deed.type === 'hurt')) halve(favour);

  const level = favourLevel(favour);
  if (level !== before)
    state.effects.events.push({ type: 'favour', ...CENTRE, level, rose: level > before });
  if (FAVOUR.giftLevels.some((gift) => favour.peak < gift && gift <= level)) throwGift(state);
  favour.peak = Math.max(favour.peak, level);
  if (tally.ticks % CHART_EVERY_TICKS === 0) tally.favourChart.push(level);
}

function worthOf(deed: Deed): number {
  switch (deed.type) {
    case 'kill':
      return deed.enemy.summoned ? 0 : FAVOUR.perKill;
    case 'parry':
      return FAVOUR.perParry;
    case 'wound':
      if (enemyKind(deed.enemy.kind).rank === 'common') return 0;
      return (FAVOUR.perChampion * deed.damage) / deed.enemy.maxHealth;
    case 'hurt':
      return 0;
  }
}

function halve(favour: FavourState): void {
  favour.peak = Math.ceil(favourLevel(favour) / 2);
  favour.points = (favour.peak - 1) * FAVOUR.pointsPerLevel;
}
