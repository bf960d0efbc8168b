// Checks a checkpoint from a replay against the rules. The fights before it are not in the replay,
// so their results can only be bounded. The cards can be checked exactly: see `card-history.ts`.
import { ENEMIES, FAVOUR } from '@void-gladiator/content';
import type { Checkpoint, RunOptions } from '@void-gladiator/protocol';
import { createRun } from '../state/create-run.ts';
import { statsOf } from '../state/loadout.ts';
import { MAX_FAVOUR_POINTS } from '../systems/combat/favour.ts';
import { captureCheckpoint } from './capture.ts';
import { findLimitsAt } from './card-history.ts';
import { restoreRun } from './restore.ts';

/** Returns why no solo run with these options could be saved like this, or `null` if one could. */
export function whyCheckpointIsUnreachable(
  options: RunOptions,
  checkpoint: Checkpoint,
): string | null {
  const { wave, favour, tally } = checkpoint;
  const first = captureCheckpoint(createRun(options));
  const isFavourLevel = (level: number): boolean => level >= 1 && level <= FAVOUR.maxLevel;

  if (
    favour.points > MAX_FAVOUR_POINTS ||
    ![favour.peak, ...tally.favourChart].every(isFavourLevel)
  )
    return 'its Favour is out of range';
  if (!tally.met.every((id) => Object.hasOwn(ENEMIES, id)))
    return 'it has met an enemy that does not exist';

  const limits = findLimitsAt(options, first, checkpoint);
  if (limits === null)
    return `its cards, rerolls or victory are not what its seed can give by wave ${wave}`;
  if (!hasPossibleHealth(options, checkpoint)) return 'its gladiator cannot have that many hearts';
  const { score, ticks } = tally;
  if (!Number.isInteger(score) || score < limits.minScore || score > limits.maxScore)
    return `its score cannot be ${score} at wave ${wave}`;
  if (ticks < limits.minTicks) return `it cannot reach wave ${wave} in ${ticks} ticks`;
  const isAtFirstWave = wave === first.wave && checkpoint.offersDue === null;
  if (isAtFirstWave && describeGains(checkpoint) !== describeGains(first))
    return 'it has gains from before its first wave';
  return null;
}

function hasPossibleHealth(options: RunOptions, checkpoint: Checkpoint): boolean {
  return restoreRun(options, checkpoint).players.every((player, id) => {
    const health = checkpoint.players[id]?.health ?? 0;
    return Number.isInteger(health) && health >= 1 && health <= statsOf(player).maxHealth;
  });
}

/** What only a finished wave changes in a checkpoint, apart from the cards and the score. */
const describeGains = ({ players, favour, random, tally }: Checkpoint): string =>
  JSON.stringify([
    players.map(({ special }) => special),
    [favour.points, favour.peak, random.combat],
    [tally.ticks, tally.kills, tally.parries, tally.met, tally.favourChart],
  ]);
