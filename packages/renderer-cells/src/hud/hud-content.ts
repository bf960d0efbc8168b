// What the HUD says, and in which colours. A HUD that is not made of cells uses this too.
import {
  ARENA_SIZE,
  type ArenaFrame,
  type BannerView,
  type GhostView,
  type Rgb,
  type SchoolView,
} from '@void-gladiator/protocol';
import { clamp, TICKS_PER_SECOND, type Vec } from '@void-gladiator/shared';
import { formatDuration, formatNumber } from '@void-gladiator/ui';
import { THEME } from '../canvas/theme.ts';
import { getRevivalMessage } from './coop-status.ts';

/** A gladiator with more hearts than this has a count in place of the row. */
export const MAX_HEARTS = 12;

export const BANNER_COLORS: Record<BannerView['kind'], Rgb> = {
  wave: THEME.strong,
  cleared: THEME.good,
  enemy: THEME.strong,
  champion: THEME.champion,
  decree: THEME.champion,
  defeat: THEME.danger,
  victory: THEME.gold,
};

const MAX_PIPS = 12;
const COUNTDOWN_WARNING_SECONDS = 10;
/** Where a result's title lies, as a share of the floor's height. */
const RESULT_POSITIONS = { usual: 0.2, clearOfGladiator: 0.7 };
/** A gladiator above this share of the floor's height could be under the usual position. */
const RESULT_CLEARANCE = 0.42;

export const isOnTopWall = ({ kind }: BannerView): boolean =>
  kind !== 'decree' && kind !== 'defeat' && kind !== 'victory';

/** Returns how far down the floor a victory or a defeat is shown, from 0 to 1. */
export function chooseResultPosition(gladiator: Vec | undefined): number {
  const isInTheWay = gladiator !== undefined && gladiator.y < ARENA_SIZE.height * RESULT_CLEARANCE;
  return isInTheWay ? RESULT_POSITIONS.clearOfGladiator : RESULT_POSITIONS.usual;
}

export function describeCountdown(secondsLeft: number): { text: string; isUrgent: boolean } {
  const seconds = Math.max(0, Math.ceil(secondsLeft));
  return {
    text: formatDuration(seconds * TICKS_PER_SECOND),
    isUrgent: seconds <= COUNTDOWN_WARNING_SECONDS,
  };
}

/** A school has a pip for each card held, and for each that its next tier still needs. */
export function countSchoolPips({ count, nextAt }: SchoolView): { held: number; missing: number } {
  const held = clamp(count, 0, MAX_PIPS);
  return { held, missing: clamp((nextAt ?? 0) - held, 0, MAX_PIPS) };
}

/** Returns the purse to show. A spectator of a co-op match sees none. */
export const getShownCoins = ({ view: { players }, localPlayer }: ArenaFrame): number | undefined =>
  players[localPlayer ?? (players.length === 1 ? 0 : -1)]?.coins;

/** A tip that names keys is left out for a spectator, whose keys do nothing. */
export function getHudMessage(frame: ArenaFrame, fillKeys: (text: string) => string): string {
  const { message } = frame.view.hud;
  const filled = fillKeys(message);
  return getRevivalMessage(frame) ?? (frame.isWatching && filled !== message ? '' : filled);
}

export interface RaceStanding {
  /** The gap in score with its sign, so that it needs no colour. */
  gap: string;
  lead: 'ahead' | 'behind' | 'level';
  /** What has become of the ghost, or `null` while it fights. */
  status: string | null;
  /** Why the race may not be even, the most important first. */
  notes: string[];
}

export function describeRaceStanding(ghost: GhostView): RaceStanding {
  const { scoreGap, status, hasOtherRules, isSlowed } = ghost;
  const size = formatNumber(Math.abs(scoreGap ?? 0));
  const lead = !scoreGap ? 'level' : scoreGap > 0 ? 'ahead' : 'behind';
  return {
    gap: scoreGap === null ? '?' : (lead === 'behind' ? '-' : '+') + size,
    lead,
    status: status === 'fighting' ? null : status,
    notes: [...(hasOtherRules ? ['other rules'] : []), ...(isSlowed ? ['slowed'] : [])],
  };
}
