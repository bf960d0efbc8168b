import { OFFER, upgradeKind, UPGRADES } from '@void-gladiator/content';
import { pickSeveral, type Random } from '@void-gladiator/shared';
import { statsOf, statsWith } from '../state/loadout.ts';
import type { Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';

/** Upgrades that the player could take, and that pass the test. */
export function drawUpgrades(
  random: Random,
  player: Player,
  count: number,
  passes: (id: string) => boolean,
): string[] {
  const deck = Object.keys(UPGRADES).filter((id) => isOpenTo(player, id) && passes(id));
  return pickSeveral(random, deck, count, (id) => weightFor(player, id));
}

/** A ready-made build. It holds no bargains: no one agreed to them. */
export function grantUpgrades({ random }: RunState, player: Player, count: number): void {
  for (let i = 0; i < count; i++) {
    for (const id of drawUpgrades(random.offers, player, 1, (each) => !upgradeKind(each).bargain))
      takeUpgrade(player, id);
  }
}

export function takeUpgrade(player: Player, id: string): void {
  refit(player, [...player.build, id], player.burdens);
}

/** New hearts come full, and lost ones take only the health that no longer fits. */
export function refit(player: Player, build: Player['build'], burdens: Player['burdens']): void {
  const before = statsOf(player).maxHealth;
  player.build = [...build];
  player.burdens = burdens;
  const after = statsOf(player).maxHealth;
  player.health = Math.min(after, player.health + Math.max(0, after - before));
}

/** The fusion that an upgrade is a parent of, and its other parent. */
export function fusionFor(id: string): { fusion: string; partner: string } | null {
  for (const [fusion, { fusionOf }] of Object.entries(UPGRADES)) {
    if (fusionOf?.includes(id))
      return { fusion, partner: fusionOf[0] === id ? fusionOf[1] : fusionOf[0] };
  }
  return null;
}

function isOpenTo(player: Player, id: string): boolean {
  const { limit, fusionOf = [] } = upgradeKind(id);
  return (
    player.build.filter((held) => held === id).length < limit &&
    fusionOf.every((parent) => player.build.includes(parent)) &&
    statsWith(player, id).maxHealth >= 1
  );
}

/** A fusion, and the upgrade that would open one, come up more often than the rest. */
function weightFor({ build }: Player, id: string): number {
  if (upgradeKind(id).fusionOf) return OFFER.fusionWeight;
  const partner = fusionFor(id)?.partner;
  return partner && build.includes(partner) && !build.includes(id) ? OFFER.partnerWeight : 1;
}
