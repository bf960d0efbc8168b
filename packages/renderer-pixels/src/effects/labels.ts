import { copyPoint, type Vec } from '@void-gladiator/shared';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import { placeBesideDeaths } from '../deaths/labels-beside-deaths.ts';
import {
  effectAge,
  type EffectSpawnContext,
  type FloatingLabel,
  type VisualEffectState,
} from './effect-state.ts';

const RISE_UNITS = { from: 2, to: 6 };
/** Labels nearer than this could overlap in the smallest window. */
const MERGE_UNITS = { x: 9, y: 5 };
const KILL_SCORE_TICKS = 20;

/** Returns the point of the arena that a label's centre has risen to. */
export const labelPosition = (label: FloatingLabel, tick: number): Vec => ({
  x: label.at.x,
  y: label.at.y - RISE_UNITS.from - (RISE_UNITS.to - RISE_UNITS.from) * effectAge(label, tick),
});

/** Starts a label. It replaces the labels near it that have the same text, and adds up their scores. */
export function spawnLabel(
  { effects, at: source, color, delayTicks = 0 }: EffectSpawnContext,
  content: Pick<FloatingLabel, 'text' | 'score' | 'lifeTicks'>,
): void {
  const at = placeBesideDeaths(effects.deaths, source);
  const label = { ...content, at, color, startTick: effects.tick + delayTicks };
  effects.labels = effects.labels.filter((other) => {
    const isMerged =
      other.text === label.text &&
      other.startTick <= effects.tick &&
      Math.abs(other.at.x - at.x) < MERGE_UNITS.x &&
      Math.abs(other.at.y - at.y) < MERGE_UNITS.y;
    if (isMerged) label.score += other.score;
    return !isMerged;
  });
  effects.labels.push(label);
}

export function spawnKillScore(effects: VisualEffectState, kill: Vec & { score: number }): void {
  if (kill.score === 0) return;
  const origin = { effects, at: copyPoint(kill), color: SIGNAL_COLORS.white };
  spawnLabel(origin, { text: '', score: kill.score, lifeTicks: KILL_SCORE_TICKS });
}
