// The weighted random draw of upgrades, for card offers and for the upgrades a run starts with.
import { findFusionUsing, OFFER, getUpgradeKind, UPGRADES } from '@void-gladiator/content';
import { createRandom, pickDistinct } from '@void-gladiator/shared';
import { loadoutOf, loadoutWithUpgrade } from '../../state/loadout.ts';
import { gameModeOf } from '../../state/mode-and-wave.ts';
import type { Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { takeUpgrade } from '../player/upgrades.ts';

/** A ready-made build takes the best of this many cards each time. */
const READY_MADE_CHOICES = 4;

/** Lists the upgrades that a player could be offered now, apart from `excluded`. */
export const listDrawableCards = (
  state: RunState,
  player: Player,
  excluded: readonly string[],
): string[] =>
  Object.keys(UPGRADES).filter((id) => !excluded.includes(id) && isDrawable(state, player, id));

export const hasDrawableCards = (
  state: RunState,
  player: Player,
  excluded: readonly string[],
): boolean =>
  Object.keys(UPGRADES).some((id) => !excluded.includes(id) && isDrawable(state, player, id));

const isDrawable = ({ options }: RunState, player: Player, id: string): boolean =>
  !options.lockedCards?.includes(id) &&
  !player.shop.banished.includes(id) &&
  canTakeUpgrade(player, id);

/**
 * Draws up to `count` different upgrades. Each draw has a generator of its own, so the cards depend
 * only on the seed and on what this player has picked and bought, never on the fights or a partner.
 */
export function drawCards(
  state: RunState,
  player: Player,
  count: number,
  excluded: readonly string[],
): string[] {
  const draw = [player.id, player.build.length, player.shop.draws++].join('/');
  const random = createRandom(`${state.options.seed}/offers/${draw}`);
  const deck = listDrawableCards(state, player, excluded);
  const weights = new Map(deck.map((id) => [id, drawWeightOf(player, id)]));
  return pickDistinct(random, deck, count, (id) => weights.get(id) ?? 0);
}

/**
 * Gives a player upgrades without a choice, keeping to their strongest schools. Bargains (upgrades
 * with a drawback) are left out, since the player could not refuse them. So are cards about coins,
 * in a mode that has none.
 */
export function grantReadyMadeBuild(state: RunState, player: Player, count: number): void {
  const hasCoins = gameModeOf(state).offers;
  const unsuited = Object.entries(UPGRADES)
    .filter(([, { bargain, icon }]) => bargain || (icon === 'coin' && !hasCoins))
    .map(([id]) => id);
  for (let i = 0; i < count; i++) {
    const [best] = drawCards(state, player, READY_MADE_CHOICES, unsuited).sort(
      (a, b) => countSameSchoolCards(player, b) - countSameSchoolCards(player, a),
    );
    if (best) takeUpgrade(player, best);
    player.shop.draws = 0;
  }
}

export function canTakeUpgrade(player: Player, id: string): boolean {
  const { limit, fusionOf = [], bargain } = getUpgradeKind(id);
  return (
    player.build.filter((held) => held === id).length < limit &&
    fusionOf.every((parent) => player.build.includes(parent)) &&
    (!bargain || loadoutWithUpgrade(player, id).stats.maxHealth >= 1)
  );
}

/** How many cards the player holds of the school that this card would advance the most. */
function countSameSchoolCards(player: Player, id: string): number {
  if (player.build.includes(id)) return 0;
  const { counts } = loadoutOf(player).schools;
  return Math.max(...getUpgradeKind(id).schools.map((school) => counts[school] ?? 0));
}

/** Fusions, cards that would open a fusion, and cards of the player's schools are likelier. */
function drawWeightOf(player: Player, id: string): number {
  if (getUpgradeKind(id).fusionOf) return OFFER.fusionWeight;
  const { build } = player;
  const partner = findFusionUsing(id)?.partner;
  const opensFusion = partner && build.includes(partner) && !build.includes(id);
  const lean = 1 + countSameSchoolCards(player, id) * OFFER.leanPerCard;
  return opensFusion ? lean * OFFER.partnerWeight : lean;
}
