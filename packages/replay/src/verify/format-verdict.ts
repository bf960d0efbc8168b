import { formatCount, formatDuration, formatNumber } from '@void-gladiator/ui';
import type { CheckedRange, ReplayVerdict } from './verify-replay.ts';
import type { RunVerdict } from './verify-run.ts';

function formatSpeed({ speed }: CheckedRange): string {
  if (speed === null) return 'Its game speed was not recorded.';
  const { lowest, slowedTicks, slowedEarlier } = speed;
  if (slowedTicks === 0)
    return slowedEarlier
      ? 'It was slowed before it was continued, and played at full speed since.'
      : 'It was played at full speed.';
  const earlier = slowedEarlier ? ', and also before it was continued' : '';
  return `It was slowed for ${formatCount(slowedTicks, 'tick')}, down to ${lowest}% speed${earlier}.`;
}

function formatNotes(range: CheckedRange): string {
  const { fromWave, fromScore, migrated } = range;
  if (fromScore === null) return formatSpeed(range);
  const origin = migrated
    ? ' It was begun in an earlier release, so its first cards cannot be checked against its seed.'
    : '';
  return `${formatSpeed(range)} This run was continued: it is checked from wave ${fromWave}, with a score of ${formatNumber(fromScore)}. The rules allow what it had by then, but this file cannot prove that it was earned.${origin}`;
}

/** Describes the result of `verifyReplay` for the player. */
export function formatVerdict(verdict: ReplayVerdict): string {
  switch (verdict.type) {
    case 'verified': {
      const { summary, ticks } = verdict;
      return `Verified: a score of ${formatNumber(summary.score)} at wave ${summary.wave}, over ${ticks} ticks. ${formatNotes(verdict)}`;
    }
    case 'incomplete': {
      const { summary, ticks } = verdict;
      return `This replay is cut short or damaged after ${ticks} ticks (${formatDuration(ticks)}). It holds that far, with a score of ${formatNumber(summary.score)} at wave ${summary.wave}. ${formatNotes(verdict)}`;
    }
    case 'mismatch':
      return `Not verified: the replay first differs from what its commands give at tick ${verdict.tick}, in ${verdict.what}.`;
    case 'impossible_start':
      return `Not verified: this release cannot start a run like this one: ${verdict.reason}.`;
    case 'other_rules':
      return `This replay cannot be checked: it was played under rules ${verdict.recorded}, and this release has rules ${verdict.current}. It can still be watched.`;
    case 'unplayable':
      return `This replay cannot be checked: ${verdict.reason} It can still be watched.`;
  }
}

/** Describes the result of `verifyRun` for the player. */
export function formatRunVerdict(verdict: RunVerdict): string {
  const { sittings, failedSitting } = verdict;
  if (verdict.type === 'not_joined')
    return `Not verified: sitting ${failedSitting} of ${sittings} does not start where the one before it stopped.`;
  const text = formatVerdict(verdict);
  if (sittings === 1) return text;
  return failedSitting === null
    ? `${text} Its ${sittings} sittings join up.`
    : `Sitting ${failedSitting} of ${sittings}: ${text}`;
}
