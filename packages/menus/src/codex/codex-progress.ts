import { FEATS, type FeatReward } from '@void-gladiator/content';
import type { Paragraph, TextSpan } from '@void-gladiator/protocol';
import { findById } from '@void-gladiator/shared';
import { formatNumber } from '@void-gladiator/ui';

export interface CodexFeat {
  id: string;
  name: string;
  text: string;
  earned: boolean;
  /** The nearest that the player has come. The target is 1 for a feat that is simply done or not. */
  progress: { best: number; target: number };
  reward: FeatReward;
}

/** What the Codex shows of the player's career. */
export interface CodexProgress {
  /** The ids of the enemies that the player has met. The others stay hidden. */
  met: readonly string[];
  feats: readonly CodexFeat[];
  /** What is locked, each with the id of the feat that opens it. */
  locked: readonly { type: string; id: string; feat: string }[];
  /** Each gladiator's highest open rank, or 0. */
  ranks: Readonly<Record<string, number>>;
  lifetime: Record<
    'runs' | 'wins' | 'wavesCleared' | 'kills' | 'parries' | 'score' | 'ticks',
    number
  >;
}

export const LOCKED_BADGE: TextSpan = { text: 'locked', tone: 'dim' };

/** Such as `12 of 20`. It is empty for a feat that is simply done or not. */
export const formatFeatProgress = ({ progress: { best, target } }: CodexFeat): string =>
  target > 1 ? `${formatNumber(best)} of ${formatNumber(target)}` : '';

/** Says whether the figure is the best of one wave or run, or a total that is still growing. */
export function describeFeatProgress(feat: CodexFeat): string {
  const progress = formatFeatProgress(feat);
  const scope = findById(FEATS, feat.id)?.goal.scope;
  if (progress === '') return '';
  return scope === 'career' || scope === 'proofs'
    ? `${progress} so far`
    : `best so far: ${progress}`;
}

/** The feat that would open a card or a gladiator, if it is locked. */
export function findOpeningFeat(
  { locked, feats }: CodexProgress,
  type: 'card' | 'gladiator',
  id: string,
): CodexFeat | undefined {
  const lock = locked.find((each) => each.type === type && each.id === id);
  return feats.find((feat) => feat.id === lock?.feat);
}

export function howToUnlock(feat: CodexFeat): Paragraph[] {
  const progress = describeFeatProgress(feat);
  return [
    [],
    [
      { text: 'Locked. ', tone: 'danger' },
      { text: 'Earn the feat ' },
      { text: feat.name, tone: 'gold' },
    ],
    [{ text: feat.text }, { text: progress && ` (${progress})`, tone: 'strong' }],
  ];
}
