import { formatDuration, formatNumber } from '@void-gladiator/ui';
import type { ReplayVerdict } from './verify-replay.ts';

const formatContinuedRunNote = (fromWave: number | null): string =>
  fromWave === null
    ? ''
    : ` This run was continued: it is checked from wave ${fromWave}, and what it had by then is taken on trust.`;

/** Describes the result of `verifyReplay` for the player. */
export function formatVerdict(verdict: ReplayVerdict): string {
  switch (verdict.type) {
    case 'verified': {
      const { summary, ticks, fromWave } = verdict;
      return `Verified: a score of ${formatNumber(summary.score)} at wave ${summary.wave}, over ${ticks} ticks.${formatContinuedRunNote(fromWave)}`;
    }
    case 'incomplete': {
      const { summary, ticks, fromWave } = verdict;
      return `This replay is cut short or damaged after ${ticks} ticks (${formatDuration(ticks)}). It holds that far, with a score of ${formatNumber(summary.score)} at wave ${summary.wave}.${formatContinuedRunNote(fromWave)}`;
    }
    case 'mismatch':
      return `Not verified: the replay first differs from what its commands give at tick ${verdict.tick}, in ${verdict.what}.`;
    case 'other_rules':
      return `This replay cannot be checked: it was played under rules ${verdict.recorded}, and this release has rules ${verdict.current}. It can still be watched.`;
    case 'unplayable':
      return `This replay cannot be checked: ${verdict.reason} It can still be watched.`;
  }
}
