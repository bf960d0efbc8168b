// A run's offers depend only on its seed and on the answers to earlier offers, never on the fights.
// So a search can skip each fight, answer each offer in the real simulation, and see whether that
// leads to a given checkpoint. Its build and its purchases give the answers at a pick. It does not
// say which edicts were refused, so every answer to the other offers is tried.
import type { Checkpoint, PlayerAction, Purchase, RunOptions } from '@void-gladiator/protocol';
import { playerAt, type Player } from '../state/player.ts';
import { step } from '../step.ts';
import { offerKindsAfterWave } from '../systems/picks/card-offers.ts';
import { captureCheckpoint, startsWithFight } from './capture.ts';
import { restoreRun } from './restore.ts';
import { addWaveLimits, mergeLimits, type TallyLimits } from './tally-limits.ts';

/** Where some series of answers lead, and the limits on the tally of the waves that they skipped. */
export interface CardHistory {
  checkpoint: Checkpoint;
  limits: TallyLimits;
}

/** The search earns no coins, so it starts with more than it could spend. */
const SEARCH_COINS = 1e12;

/**
 * Searches a solo run from `first` for the cards of `target`. Returns the limits on its tally there
 * and the coins spent on the way, or `null` if no answers lead there.
 */
export function findHistory(
  options: RunOptions,
  first: CardHistory,
  target: Checkpoint,
): { limits: TallyLimits; coinsSpent: number } | null {
  const players = first.checkpoint.players.map((player) => ({
    ...player,
    shop: { ...player.shop, coins: SEARCH_COINS },
  }));
  const targetCards = describeCards(target);
  let reached = exploreOffers(
    options,
    [{ ...first, checkpoint: { ...first.checkpoint, players } }],
    target,
  );
  while (reached.size > 0 && !reached.has(targetCards)) {
    const cleared = [...reached.values()]
      .filter(({ checkpoint }) => startsWithFight(checkpoint))
      .map((history) => skipFight(options, history));
    reached = exploreOffers(options, cleared, target);
  }
  const found = reached.get(targetCards);
  if (!found) return null;
  const coinsLeft = found.checkpoint.players[0]?.shop.coins ?? 0;
  return { limits: found.limits, coinsSpent: SEARCH_COINS - coinsLeft };
}

/**
 * Returns each checkpoint from these up to the next fight, by its cards. Histories that arrive at
 * the same cards are merged, so that their number stays small.
 */
function exploreOffers(
  options: RunOptions,
  starts: readonly CardHistory[],
  target: Checkpoint,
): Map<string, CardHistory> {
  const reached = new Map<string, CardHistory>();
  for (const { checkpoint: start, limits } of starts) {
    const found = new Map([[describeCards(start), start]]);
    // The loop also visits the entries that it adds.
    for (const [cards, checkpoint] of found) {
      reached.set(cards, { checkpoint, limits: mergeLimits(limits, reached.get(cards)?.limits) });
      if (startsWithFight(checkpoint)) continue;
      for (const next of answerOffer(options, checkpoint, target))
        if (canLeadTo(next, target)) found.set(describeCards(next), next);
    }
  }
  return reached;
}

/** The part of a checkpoint that no fight affects. */
const describeCards = ({ wave, offersDue, picksOwed, edicts, players, won }: Checkpoint): string =>
  JSON.stringify([
    [wave, offersDue, picksOwed, edicts, won],
    players.map(({ build, offer, shop }) => [
      [build, offer?.kind, offer?.cards],
      [
        shop.banished,
        shop.keptCard,
        shop.rerolls,
        shop.heartsBought,
        shop.draws,
        shop.purchases.length,
      ],
    ]),
  ]);

const startsWith = (list: readonly string[], start: readonly string[]): boolean =>
  start.every((id, index) => id === list[index]);

/** A run never loses an edict. */
const canLeadTo = ({ wave, edicts }: Checkpoint, target: Checkpoint): boolean =>
  wave <= target.wave && startsWith(target.edicts, edicts);

function skipFight(options: RunOptions, { checkpoint, limits }: CardHistory): CardHistory {
  const state = restoreRun(options, checkpoint);
  const offersDue = offerKindsAfterWave(state);
  return {
    checkpoint: { ...checkpoint, offersDue, won: checkpoint.won || offersDue.includes('encore') },
    limits: addWaveLimits(limits, state),
  };
}

function answerOffer(
  options: RunOptions,
  checkpoint: Checkpoint,
  target: Checkpoint,
): Checkpoint[] {
  return listAnswers(checkpoint, target).flatMap((actions) => {
    const state = restoreRun(options, checkpoint);
    // Only a gladiator who is hurt can buy a heart.
    playerAt(state.players, 0).health = 1;
    step(
      state,
      actions.map((action) => ({ ...action, player: 0 })),
    );
    return state.wave.stage === 'over' ? [] : [captureCheckpoint(state)];
  });
}

const takeCard = (card: number): PlayerAction[] => [{ type: 'select', card }, { type: 'confirm' }];

/** With no offer showing, a tick without actions opens the next offer or starts the next wave. */
function listAnswers(
  { players: [player] }: Checkpoint,
  { players: [goal] }: Checkpoint,
): PlayerAction[][] {
  if (!player?.offer || !goal) return [[]];
  const { offer, build, shop } = player;
  if (offer.kind !== 'upgrade')
    return [[{ type: 'cancel' }], ...offer.cards.map((_, card) => takeCard(card))];
  const purchase = goal.shop.purchases[shop.purchases.length];
  if (purchase?.pick === build.length) return repeatPurchase(purchase, offer.cards, shop);
  const card = offer.cards.indexOf(goal.build[build.length] ?? '');
  return card < 0 ? [] : [takeCard(card)];
}

function repeatPurchase(
  { item, card }: Purchase,
  cards: readonly string[],
  { keptCard }: Player['shop'],
): PlayerAction[][] {
  const id = card ?? keptCard;
  const index = id === null ? 0 : cards.indexOf(id);
  if (index < 0) return [];
  const buy: PlayerAction = { type: 'buy', item };
  // A lock that ended as it began was changed and then changed back.
  const buys = item === 'lock' && card === keptCard ? [buy, buy] : [buy];
  return [[{ type: 'select', card: index }, ...buys]];
}
