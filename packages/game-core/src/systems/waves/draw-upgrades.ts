// The weighted random draw of upgrades, for card offers and for the upgrades a run starts with.
import { OFFER, getUpgradeKind, UPGRADES } from '@void-gladiator/content';
import { pickDistinct, type Random } from '@void-gladiator/shared';
import { statsWithUpgrade } from '../../state/loadout.ts';
import type { Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { findFusionUsing, takeUpgrade } from '../player/upgrades.ts';

/** Draws up to `count` different upgrades that the player can take and that `isAllowed` accepts. */
export function drawRandomUpgrades(
  random: Random,
  player: Player,
  count: number,
  isAllowed: (id: string) => boolean,
): string[] {
  const deck = Object.keys(UPGRADES).filter((id) => canTakeUpgrade(player, id) && isAllowed(id));
  return pickDistinct(random, deck, count, (id) => drawWeightOf(player, id));
}

/**
 * Gives a player random upgrades without a choice. Bargains (upgrades with a drawback) are left
 * out, since the player could not refuse them.
 */
export function grantRandomUpgrades({ random }: RunState, player: Player, count: number): void {
  for (let i = 0; i < count; i++) {
    for (const id of drawRandomUpgrades(
      random.offers,
      player,
      1,
      (each) => !getUpgradeKind(each).bargain,
    ))
      takeUpgrade(player, id);
  }
}

function canTakeUpgrade(player: Player, id: string): boolean {
  const { limit, fusionOf = [] } = getUpgradeKind(id);
  return (
    player.build.filter((held) => held === id).length < limit &&
    fusionOf.every((parent) => player.build.includes(parent)) &&
    statsWithUpgrade(player, id).maxHealth >= 1
  );
}

/**
 * A fusion (an upgrade unlocked by holding two others), and an upgrade that would unlock a fusion,
 * are drawn more often than other upgrades.
 */
function drawWeightOf({ build }: Player, id: string): number {
  if (getUpgradeKind(id).fusionOf) return OFFER.fusionWeight;
  const partner = findFusionUsing(id)?.partner;
  return partner && build.includes(partner) && !build.includes(id) ? OFFER.partnerWeight : 1;
}
