// Who a ghost is, how its run ended, and how a race against it did.
import type { GhostEnding, GhostView, RaceResult, RunSummary } from '@void-gladiator/protocol';
import type { RecordedRun } from '@void-gladiator/replay';
import { formatNumber } from '@void-gladiator/ui';
import { describeEnding } from '../runs/describe-ending.ts';
import { hasOtherRules } from './ghost-options.ts';

export type GhostIdentity = Pick<GhostView, 'name' | 'hasOtherRules' | 'isSlowed'>;

export interface GhostResult {
  score: number;
  wave: number;
  ending: GhostEnding;
}

export const identifyGhost = (run: RecordedRun): GhostIdentity => ({
  name: run.player ?? (run.isStored ? 'Your run' : 'Ghost'),
  hasOtherRules: hasOtherRules(run),
  isSlowed: run.sittings.some((sitting) => sitting.isSlowed()),
});

function toEnding({ outcome, killedBy }: RunSummary): GhostEnding {
  if (outcome === 'fell' || killedBy !== null) return 'fell';
  return outcome === 'won' ? 'finished' : 'left';
}

/** A replay ends at a damaged frame once that is found, so the result can change during a race. */
export function readGhostResult({ sittings, isCutShort }: RecordedRun): GhostResult {
  const last = sittings.at(-1) ?? sittings[0];
  const { summary } = last;
  const { score, wave } = summary ?? last.viewAt(Infinity).hud;
  return { score, wave, ending: summary && !isCutShort ? toEnding(summary) : 'cut off' };
}

/** Such as `fell in wave 7`. */
export function describeGhostEnding(run: RecordedRun): string {
  const { header, summary } = run.sittings.at(-1) ?? run.sittings[0];
  return summary && !run.isCutShort
    ? describeEnding(header.start.options.mode, summary)
    : `cut off in wave ${readGhostResult(run).wave}`;
}

function describeGap(gap: number): string {
  if (gap === 0) return 'Race tied';
  return `Race ${gap > 0 ? 'won' : 'lost'} by ${formatNumber(Math.abs(gap))}`;
}

export function describeRace(score: number, ghost: GhostIdentity, result: GhostResult): RaceResult {
  const notes = [
    result.ending === 'cut off' && 'cut off',
    ghost.hasOtherRules && 'other rules',
    ghost.isSlowed && 'slowed',
  ].filter(Boolean);
  const details = [`wave ${result.wave}`, ...notes].join(', ');
  return {
    text: `${describeGap(score - result.score)} · ${ghost.name}: ${formatNumber(result.score)} (${details})`,
    isWon: score > result.score,
  };
}
