// Checks a checkpoint from a replay against the rules. The fights before it are not in the replay,
// so their results can only be bounded. The cards can be checked exactly: see `card-history.ts`.
import { ENEMIES, FAVOUR, type GameplayEffect } from '@void-gladiator/content';
import {
  COINS_PER_UNUSED_REROLL,
  countClearedWaves,
  TICKS_PER_SECOND,
  type Checkpoint,
  type RunOptions,
} from '@void-gladiator/protocol';
import { createRun } from '../state/create-run.ts';
import { loadoutOf, statsOf } from '../state/loadout.ts';
import { playerAt, type Player } from '../state/player.ts';
import { MAX_FAVOUR_POINTS } from '../systems/combat/favour.ts';
import { captureCheckpoint } from './capture.ts';
import { findHistory } from './card-history.ts';
import { findMigratedHistory } from './migrated-history.ts';
import { restoreRun } from './restore.ts';
import { NO_WAVES } from './tally-limits.ts';

/** Bold play has no exact limit, so these are several times what the best play earns. */
const MAX_COINS = { perWave: 12, perSecond: 1, perSecondWithCoinCards: 5 } as const;

/** Returns why no solo run with these options could be saved like this, or `null` if one could. */
export function whyCheckpointIsUnreachable(
  options: RunOptions,
  checkpoint: Checkpoint,
): string | null {
  const { wave, favour, tally, migratedAt } = checkpoint;
  const first = captureCheckpoint(createRun(options));
  const isFavourLevel = (level: number): boolean => level >= 1 && level <= FAVOUR.maxLevel;

  if (
    favour.points > MAX_FAVOUR_POINTS ||
    ![favour.peak, ...tally.favourChart].every(isFavourLevel)
  )
    return 'its Favour is out of range';
  if (!tally.met.every((id) => Object.hasOwn(ENEMIES, id)))
    return 'it has met an enemy that does not exist';

  const start = migratedAt
    ? findMigratedHistory(options, checkpoint, migratedAt)
    : { checkpoint: first, limits: NO_WAVES };
  const history = start && findHistory(options, start, checkpoint);
  if (history === null)
    return `its cards, purchases or victory are not what its seed can give by wave ${wave}`;
  const { limits, coinsSpent } = history;
  const { score, ticks } = tally;
  if (!Number.isInteger(score) || score < limits.minScore || score > limits.maxScore)
    return `its score cannot be ${score} at wave ${wave}`;
  if (ticks < limits.minTicks) return `it cannot reach wave ${wave} in ${ticks} ticks`;
  const isAtFirstWave = wave === first.wave && checkpoint.offersDue === null;
  if (isAtFirstWave && describeGains(checkpoint) !== describeGains(first))
    return 'it has gains from before its first wave';
  return whyPlayerIsImpossible(options, checkpoint, coinsSpent);
}

function whyPlayerIsImpossible(
  options: RunOptions,
  checkpoint: Checkpoint,
  coinsSpent: number,
): string | null {
  const player = playerAt(restoreRun(options, checkpoint).players, 0);
  const health = checkpoint.players[0]?.health ?? 0;
  if (!Number.isInteger(health) || health < 1 || health > statsOf(player).maxHealth)
    return 'its gladiator cannot have that many hearts';
  const effects = listEffects(player);
  if (player.hasBarrier && !effects.some(({ type }) => type === 'barrier'))
    return 'it has a barrier that its build cannot give';
  const maxGathered = Math.max(
    0,
    ...effects.map((effect) => (effect.type === 'gather' ? effect.count : 0)),
  );
  if (player.gatheredShots > maxGathered) return 'it has gathered more shots than its build can';
  const earned = player.shop.coins + coinsSpent;
  return earned > maxCoinsAt(checkpoint, effects) ? `it cannot have earned ${earned} coins` : null;
}

const listEffects = (player: Player): GameplayEffect[] =>
  [...loadoutOf(player).triggers.values()].flat().map(({ trigger }) => trigger.effect);

function maxCoinsAt(checkpoint: Checkpoint, effects: readonly GameplayEffect[]): number {
  const throwsCoins = effects.some(({ type }) => type === 'throw_coins');
  const perSecond = throwsCoins ? MAX_COINS.perSecondWithCoinCards : MAX_COINS.perSecond;
  return (
    (checkpoint.migratedAt?.rerolls ?? 0) * COINS_PER_UNUSED_REROLL +
    countClearedWaves(checkpoint) * MAX_COINS.perWave +
    (checkpoint.tally.ticks / TICKS_PER_SECOND) * perSecond
  );
}

/** What only a finished wave changes in a checkpoint, apart from the cards, coins and score. */
const describeGains = ({ players, favour, random, tally }: Checkpoint): string =>
  JSON.stringify([
    players.map(({ special, triggerCounts, damageDealt }) => [special, triggerCounts, damageDealt]),
    [favour.points, favour.peak, random.combat],
    [tally.ticks, tally.kills, tally.parries, tally.met, tally.favourChart],
  ]);
