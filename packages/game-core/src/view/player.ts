import { PLAYER_BODY, getGladiatorKind, REVIVAL, getUpgradeKind } from '@void-gladiator/content';
import type { OwnedUpgradeView, PlayerView, RunOptions } from '@void-gladiator/protocol';
import { isCoop } from '../state/coop.ts';
import { statsOf } from '../state/loadout.ts';
import { isFallen, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { hazardSlowFactor } from '../systems/combat/hazards.ts';
import { toPerTickRate } from '../systems/physics/geometry.ts';
import { manualAimTurns } from '../systems/player/aim.ts';
import { availableDashes, isDashing } from '../systems/player/dash.ts';
import { projectOffer } from './offer.ts';

export function projectPlayer({ options, world }: RunState, player: Player): PlayerView {
  const { id, x, y, facing, health, special } = player;
  const stats = statsOf(player);
  return {
    id,
    look: player.gladiator,
    x,
    y,
    radius: PLAYER_BODY.radius,
    facing,
    speed: toPerTickRate(stats.unitsPerSecond),
    range: stats.range,
    health,
    maxHealth: stats.maxHealth,
    stance: stanceOf(player),
    dashes: availableDashes(player),
    maxDashes: stats.dashes,
    special,
    specialName: getGladiatorKind(player.gladiator).special.name,
    aim: manualAimTurns(player),
    frenzied: player.frenzyTicks > 0,
    slowed: hazardSlowFactor(world, player) < 1,
    build: projectBuild(player.build),
    offer: projectOffer(player),
    ...(isCoop(options) && projectCoopFields(options, player)),
  };
}

const projectCoopFields = (
  { names }: RunOptions,
  player: Player,
): Pick<PlayerView, 'name' | 'absent' | 'revival'> => ({
  name: names?.[player.id] ?? getGladiatorKind(player.gladiator).name,
  ...(!player.present && { absent: true }),
  ...(isFallen(player) && { revival: player.revivalTicks / REVIVAL.ticks }),
});

function stanceOf(player: Player): PlayerView['stance'] {
  if (isFallen(player)) return 'fallen';
  if (isDashing(player)) return 'dashing';
  return player.invulnerableTicks > 0 ? 'safe' : 'standing';
}

// `player.build` is replaced on every change, so it serves as the key for a list that Views share.
const buildEntriesCache = new WeakMap<readonly string[], OwnedUpgradeView[]>();

function projectBuild(build: readonly string[]): OwnedUpgradeView[] {
  let entries = buildEntriesCache.get(build);
  if (!entries) buildEntriesCache.set(build, (entries = listBuild(build)));
  return entries;
}

const listBuild = (build: readonly string[]): OwnedUpgradeView[] =>
  [...new Set(build)].map((id) => ({
    name: getUpgradeKind(id).name,
    count: build.filter((held) => held === id).length,
  }));
