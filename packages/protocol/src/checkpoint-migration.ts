// Turns a checkpoint of version 1, which had free rerolls and a pick after every second wave, into
// one with coins and a pick after every wave. Only solo runs were ever saved.
import * as v from 'valibot';
import {
  Version1CheckpointSchema,
  type Checkpoint,
  type Version1Progress,
} from './run-checkpoint.ts';

/** What an unused reroll is exchanged for. */
export const COINS_PER_UNUSED_REROLL = 3;
/** There are fewer cards than this, so more picks would offer nothing. */
const MAX_PICKS_OWED = 500;

type Offers = Pick<Checkpoint, 'offersDue' | 'picksOwed'> & Pick<Version1Progress, 'offer'>;

export const countClearedWaves = ({
  wave,
  offersDue,
}: Pick<Checkpoint, 'wave' | 'offersDue'>): number => (offersDue === null ? wave - 1 : wave);

/** The kinds of the offer that was showing and of those still to come. */
export const listUnansweredOffers = ({
  offer,
  offersDue,
}: Version1Progress): NonNullable<Offers['offersDue']> => [
  ...(offer ? [offer.kind] : []),
  ...(offersDue ?? []),
];

/**
 * Adds the picks that bring a run up to one for each wave cleared. They come before anything else,
 * so an offer of edicts or of retirement that was showing is made again after them.
 */
export function addOwedPicks(progress: Version1Progress): Offers {
  const unanswered = listUnansweredOffers(progress);
  const picks = progress.upgrades + unanswered.filter((kind) => kind === 'upgrade').length;
  const owed = Math.min(Math.max(0, countClearedWaves(progress) - picks), MAX_PICKS_OWED);
  if (progress.offersDue === null) return { offersDue: null, picksOwed: owed, offer: null };
  const offer = progress.offer?.kind === 'upgrade' ? progress.offer : null;
  const later = offer ? progress.offersDue : unanswered;
  return { offersDue: [...Array<'upgrade'>(owed).fill('upgrade'), ...later], picksOwed: 0, offer };
}

/** Throws if `stored` is not a checkpoint of version 1. */
export function migrateVersion1Checkpoint(stored: unknown): Checkpoint {
  const { players, ...run } = v.parse(Version1CheckpointSchema, stored);
  const { rerolls, ...player } = players[0] as (typeof players)[number];
  const migratedAt: Version1Progress = {
    wave: run.wave,
    offersDue: run.offersDue,
    offer: player.offer,
    upgrades: player.build.length,
    edicts: run.edicts.length,
    rerolls,
  };
  const { offersDue, picksOwed, offer } = addOwedPicks(migratedAt);
  const shop = {
    coins: rerolls * COINS_PER_UNUSED_REROLL,
    banished: [],
    keptCard: null,
    rerolls: 0,
    heartsBought: 0,
    draws: 0,
    purchases: [],
  };
  const unused = {
    hasBarrier: false,
    gatheredShots: 0,
    triggerCounts: {},
    triggerCooldowns: {},
    damageDealt: {},
  };
  return {
    ...run,
    offersDue,
    picksOwed,
    migratedAt,
    players: [{ ...player, offer, shop, ...unused }],
  };
}
