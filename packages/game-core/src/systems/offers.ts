// The picks between waves. Each player has an upgrade of their own; the first who is present
// answers the rest.
import { OFFER, PICK_LIMIT_TICKS, WAVE } from '@void-gladiator/content';
import { modeOf } from '../state/law.ts';
import { isCoop } from '../state/party.ts';
import { playerAt, type Offer, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { drawEdicts, enact } from './edicts.ts';
import { enterStage } from './wave-start.ts';
import { drawUpgrades, takeUpgrade } from './upgrades.ts';

export function offersAfterWave(state: RunState): Offer['kind'][] {
  const { offers, goal } = modeOf(state);
  const { number } = state.wave;
  if (!offers) return [];
  const due: Offer['kind'][] = [];
  const isVictory = goal.type === 'waves' && number === goal.count;
  if (isVictory) due.push('encore');
  if (number % WAVE.wavesPerUpgrade === 0) due.push('upgrade');
  if (number % WAVE.perAct === 0) due.push('edict');
  return due;
}

export function makeOffers(state: RunState, kind: Offer['kind']): void {
  const leader = state.players.find((player) => player.present) ?? playerAt(state.players, 0);
  if (kind === 'upgrade') for (const player of state.players) offerUpgrades(state, player);
  else
    present(
      leader,
      kind,
      kind === 'edict' ? drawEdicts(state, OFFER.edicts) : ['retire', 'fight-on'],
    );
}

/** Someone alone may take as long as they like. */
export const pickTicksLeft = ({ options, wave }: RunState): number =>
  isCoop(options) ? PICK_LIMIT_TICKS - wave.stageTicks : Infinity;

export const isPickOpen = (state: RunState): boolean =>
  pickTicksLeft(state) > 0 && state.players.some((player) => player.present && player.offer);

/** Answers for those who have not: an edict is refused, and otherwise the selected card is taken. */
export function settleOffers(state: RunState): void {
  for (const player of state.players) {
    if (player.offer?.kind === 'edict') declineOffer(state, player);
    else confirmCard(state, player);
  }
}

export function selectCard({ offer }: Player, card: number): void {
  if (offer?.cards[card] !== undefined) offer.selected = card;
}

export function confirmCard(state: RunState, player: Player): void {
  const { offer } = player;
  const id = offer?.cards[offer.selected];
  if (!offer || id === undefined) return;
  player.offer = null;
  if (offer.kind === 'upgrade') takeUpgrade(player, id);
  else if (offer.kind === 'edict') enact(state, [id]);
  else if (id === 'retire') enterStage(state, 'over');
}

/** Rerolls upgrades, or refuses edicts. */
export function declineOffer(state: RunState, player: Player): void {
  if (player.offer?.kind === 'edict') player.offer = null;
  if (player.offer?.kind !== 'upgrade' || player.rerolls === 0) return;
  const shown = player.offer;
  offerUpgrades(state, player);
  // Late in an endless run there may be no other card, and then the reroll is kept.
  if (player.offer !== shown) player.rerolls--;
}

function offerUpgrades({ random }: RunState, player: Player): void {
  const shown = player.offer?.cards ?? [];
  present(
    player,
    'upgrade',
    drawUpgrades(random.offers, player, OFFER.cards, (id) => !shown.includes(id)),
  );
}

export function present(player: Player, kind: Offer['kind'], cards: string[]): void {
  if (cards.length > 0)
    player.offer = { kind, cards, selected: Math.floor((cards.length - 1) / 2) };
}
