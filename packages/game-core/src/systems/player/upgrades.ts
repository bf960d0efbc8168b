import { OFFER, getUpgradeKind, UPGRADES } from '@void-gladiator/content';
import { pickDistinct, type Random } from '@void-gladiator/shared';
import { statsOf, statsWithUpgrade } from '../../state/loadout.ts';
import type { Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';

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

export function takeUpgrade(player: Player, id: string): void {
  setBuildAndStatChanges(player, [...player.build, id], player.burdens);
}

/**
 * Replaces a player's upgrades and stat changes. Added maximum health comes filled, and a lower
 * maximum only caps the current health.
 */
export function setBuildAndStatChanges(
  player: Player,
  build: Player['build'],
  burdens: Player['burdens'],
): void {
  const before = statsOf(player).maxHealth;
  player.build = [...build];
  player.burdens = burdens;
  const after = statsOf(player).maxHealth;
  player.health = Math.min(after, player.health + Math.max(0, after - before));
}

/**
 * Returns the fusion (an upgrade unlocked by holding two others) that needs this upgrade, and the
 * other upgrade that it needs.
 */
export function findFusionUsing(id: string): { fusion: string; partner: string } | null {
  for (const [fusion, { fusionOf }] of Object.entries(UPGRADES)) {
    if (fusionOf?.includes(id))
      return { fusion, partner: fusionOf[0] === id ? fusionOf[1] : fusionOf[0] };
  }
  return null;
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
 * A fusion, and an upgrade that would unlock a fusion, are drawn more often than other upgrades.
 */
function drawWeightOf({ build }: Player, id: string): number {
  if (getUpgradeKind(id).fusionOf) return OFFER.fusionWeight;
  const partner = findFusionUsing(id)?.partner;
  return partner && build.includes(partner) && !build.includes(id) ? OFFER.partnerWeight : 1;
}
