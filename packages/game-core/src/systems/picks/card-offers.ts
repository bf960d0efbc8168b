// The card choices between waves. Each player picks their own upgrade. The first connected player
// chooses an edict, and whether to retire, for everyone.
import { findFusionUsing, OFFER, PICK_LIMIT_TICKS, WAVE } from '@void-gladiator/content';
import { isCoop } from '../../state/coop.ts';
import { gameModeOf } from '../../state/mode-and-wave.ts';
import { playerAt, type CardOffer, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { takeUpgrade } from '../player/upgrades.ts';
import { drawRandomEdicts, addEdicts } from '../waves/edicts.ts';
import { setWaveStage } from '../waves/wave-start.ts';
import { drawCards, listDrawableCards } from './draw-upgrades.ts';
import { refundLock } from './shop.ts';

/** Lists the offers that follow the current wave. `encore` is the choice to retire or fight on. */
export function offerKindsAfterWave(state: RunState): CardOffer['kind'][] {
  const { offers, goal } = gameModeOf(state);
  const { number } = state.wave;
  if (!offers) return [];
  const due: CardOffer['kind'][] = [];
  const isVictory = goal.type === 'waves' && number === goal.count;
  if (isVictory) due.push('encore');
  due.push('upgrade');
  if (number % WAVE.perAct === 0) due.push('edict');
  return due;
}

export function openOffers(state: RunState, kind: CardOffer['kind']): void {
  const leader = state.players.find((player) => player.present) ?? playerAt(state.players, 0);
  if (kind === 'upgrade') for (const player of state.players) offerUpgrades(state, player);
  else
    showOffer(
      leader,
      kind,
      kind === 'edict' ? drawRandomEdicts(state, OFFER.edicts) : ['retire', 'fight-on'],
    );
}

/** Returns the time left to pick a card. Only co-op has a time limit. */
export const cardChoiceTicksLeft = ({ options, wave }: RunState): number =>
  isCoop(options) ? PICK_LIMIT_TICKS - wave.stageTicks : Infinity;

export const isWaitingForPicks = (state: RunState): boolean =>
  cardChoiceTicksLeft(state) > 0 && state.players.some((player) => player.present && player.offer);

/**
 * Answers for players who did not pick: an edict is refused, and any other selected card is taken.
 */
export function resolveUnansweredOffers(state: RunState): void {
  for (const player of state.players) {
    if (player.offer?.kind === 'edict') refuseEdictOffer(player);
    else confirmCard(state, player);
  }
}

export function highlightCard({ offer }: Player, card: number): void {
  if (offer?.cards[card] !== undefined) offer.selected = card;
}

export function confirmCard(state: RunState, player: Player): void {
  const { offer } = player;
  const id = offer?.cards[offer.selected];
  if (!offer || id === undefined) return;
  player.offer = null;
  if (offer.kind === 'upgrade') finishPick(player, id);
  else if (offer.kind === 'edict') addEdicts(state, [id]);
  else if (id === 'retire') setWaveStage(state, 'over');
}

export function refuseEdictOffer(player: Player): void {
  player.offer = null;
}

function finishPick(player: Player, id: string): void {
  if (player.shop.keptCard === id) refundLock(player);
  player.shop.rerolls = player.shop.draws = 0;
  takeUpgrade(player, id);
}

/**
 * Two cards are sure to be offered: one that was locked at the last pick, whose lock is then used up,
 * and an open fusion whose parent was the last card taken.
 */
function offerUpgrades(state: RunState, player: Player): void {
  const { shop, build } = player;
  const opened = findFusionUsing(build.at(-1) ?? '')?.fusion;
  const sure = listDrawableCards(state, player, []).filter(
    (id) => id === shop.keptCard || id === opened,
  );
  shop.keptCard = null;
  showOffer(player, 'upgrade', [
    ...sure,
    ...drawCards(state, player, OFFER.cards - sure.length, sure),
  ]);
}

/** Shows cards to a player, with the middle one selected. It does nothing if there are no cards. */
export function showOffer(player: Player, kind: CardOffer['kind'], cards: string[]): void {
  if (cards.length > 0)
    player.offer = { kind, cards, selected: Math.floor((cards.length - 1) / 2) };
}
