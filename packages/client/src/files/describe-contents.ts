import {
  countContents,
  type BackupContents,
  type GameFiles,
} from '@void-gladiator/persistence/backup';
import { formatCount } from '@void-gladiator/ui';

const NAMES: Record<keyof BackupContents, [singular: string, plural?: string]> = {
  recordedRuns: ['record'],
  coopMatches: ['co-op record'],
  dailyDays: ['Daily day'],
  feats: ['feat'],
  savedRuns: ['saved run'],
  replays: ['replay'],
  proofsWon: ['proof won', 'proofs won'],
  packs: ['pack'],
  drafts: ['Workshop draft'],
};

/** Such as `settings, career, 3 records and 1 replay`. */
export function describeContents(files: GameFiles): string {
  const counts = countContents(files);
  const counted = (Object.keys(NAMES) as (keyof BackupContents)[])
    .filter((kind) => counts[kind] > 0)
    .map((kind) => formatCount(counts[kind], ...NAMES[kind]));
  if (counted.length === 0) return 'settings, and no progress';
  return `${['settings', 'career', ...counted.slice(0, -1)].join(', ')} and ${counted.at(-1)}`;
}
