// A run's offers depend only on its seed and on the answers to earlier offers, never on the fights.
// So a search can skip each fight, try every answer in the real simulation, and see whether any
// series of answers leads to a given checkpoint.
import type { Checkpoint, PlayerAction, RunOptions } from '@void-gladiator/protocol';
import { step } from '../step.ts';
import { offerKindsAfterWave } from '../systems/picks/card-offers.ts';
import { captureCheckpoint } from './capture.ts';
import { restoreRun } from './restore.ts';
import { addWaveLimits, mergeLimits, NO_WAVES, type TallyLimits } from './tally-limits.ts';

/** Where some series of answers lead, and the limits on the tally of the waves that they skipped. */
interface CardHistory {
  checkpoint: Checkpoint;
  limits: TallyLimits;
}

/**
 * Searches a solo run from `first` for the cards of `target`. Returns the limits on its tally
 * there, or `null` if no answers lead there.
 */
export function findLimitsAt(
  options: RunOptions,
  first: Checkpoint,
  target: Checkpoint,
): TallyLimits | null {
  const targetCards = describeCards(target);
  let reached = new Map([[describeCards(first), { checkpoint: first, limits: NO_WAVES }]]);
  while (reached.size > 0 && !reached.has(targetCards))
    reached = searchNextWave(options, [...reached.values()], target);
  return reached.get(targetCards)?.limits ?? null;
}

/** Histories that arrive at the same cards are merged, so that their number stays small. */
function searchNextWave(
  options: RunOptions,
  histories: readonly CardHistory[],
  target: Checkpoint,
): Map<string, CardHistory> {
  const reached = new Map<string, CardHistory>();
  for (const history of histories.filter(({ checkpoint }) => checkpoint.offersDue === null)) {
    const { checkpoint: cleared, limits } = skipFight(options, history);
    for (const [cards, checkpoint] of exploreOffers(options, cleared, target))
      reached.set(cards, { checkpoint, limits: mergeLimits(limits, reached.get(cards)?.limits) });
  }
  return reached;
}

/** Returns each checkpoint from a cleared wave to the next wave's start, by its cards. */
function exploreOffers(
  options: RunOptions,
  cleared: Checkpoint,
  target: Checkpoint,
): Map<string, Checkpoint> {
  const found = new Map([[describeCards(cleared), cleared]]);
  // The loop also visits the entries that it adds.
  for (const checkpoint of found.values()) {
    if (checkpoint.offersDue === null) continue;
    for (const next of answerOffer(options, checkpoint))
      if (canLeadTo(next, target)) found.set(describeCards(next), next);
  }
  return found;
}

/** The part of a checkpoint that no fight affects. */
const describeCards = ({ wave, offersDue, edicts, players, random, won }: Checkpoint): string =>
  JSON.stringify([
    [wave, offersDue, edicts, random.offers, won],
    players.map(({ build, rerolls, offer }) => [build, rerolls, offer?.kind, offer?.cards]),
  ]);

const startsWith = (list: readonly string[], start: readonly string[]): boolean =>
  start.every((id, index) => id === list[index]);

/** A run never loses a card or an edict. */
const canLeadTo = ({ wave, edicts, players }: Checkpoint, target: Checkpoint): boolean =>
  wave <= target.wave &&
  startsWith(target.edicts, edicts) &&
  players.every(({ build }, id) => startsWith(target.players[id]?.build ?? [], build));

function skipFight(options: RunOptions, { checkpoint, limits }: CardHistory): CardHistory {
  const state = restoreRun(options, checkpoint);
  const offersDue = offerKindsAfterWave(state);
  return {
    checkpoint: { ...checkpoint, offersDue, won: checkpoint.won || offersDue.includes('encore') },
    limits: addWaveLimits(limits, state),
  };
}

/** With no offer showing, one tick opens the next offer or starts the next wave. */
function answerOffer(options: RunOptions, checkpoint: Checkpoint): Checkpoint[] {
  const cards = checkpoint.players[0]?.offer?.cards ?? [];
  const answers: PlayerAction[][] = [
    [{ type: 'cancel' }],
    ...cards.map((_, card): PlayerAction[] => [{ type: 'select', card }, { type: 'confirm' }]),
  ];
  return answers.flatMap((actions) => {
    const state = restoreRun(options, checkpoint);
    step(
      state,
      actions.map((action) => ({ ...action, player: 0 })),
    );
    return state.wave.stage === 'over' ? [] : [captureCheckpoint(state)];
  });
}
