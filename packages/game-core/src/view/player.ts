import { BODY, gladiatorKind, REVIVAL, upgradeKind } from '@void-gladiator/content';
import type { BuildEntry, PlayerView, RunOptions } from '@void-gladiator/protocol';
import { statsOf } from '../state/loadout.ts';
import { isCoop } from '../state/party.ts';
import { isFallen, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { handAim } from '../systems/aim.ts';
import { dashesInHand, isDashing } from '../systems/dash.ts';
import { perTick } from '../systems/geometry.ts';
import { footing } from '../systems/hazards.ts';
import { projectOffer } from './offer.ts';

export function projectPlayer({ options, world }: RunState, player: Player): PlayerView {
  const { id, x, y, facing, health, special } = player;
  const stats = statsOf(player);
  return {
    id,
    look: player.gladiator,
    x,
    y,
    radius: BODY.radius,
    facing,
    speed: perTick(stats.unitsPerSecond),
    range: stats.range,
    health,
    maxHealth: stats.maxHealth,
    stance: stanceOf(player),
    dashes: dashesInHand(player),
    maxDashes: stats.dashes,
    special,
    specialName: gladiatorKind(player.gladiator).special.name,
    aim: handAim(player),
    frenzied: player.frenzyTicks > 0,
    slowed: footing(world, player) < 1,
    build: projectBuild(player.build),
    offer: projectOffer(player),
    ...(isCoop(options) && projectPartner(options, player)),
  };
}

const projectPartner = (
  { names }: RunOptions,
  player: Player,
): Pick<PlayerView, 'name' | 'absent' | 'revival'> => ({
  name: names?.[player.id] ?? gladiatorKind(player.gladiator).name,
  ...(!player.present && { absent: true }),
  ...(isFallen(player) && { revival: player.revivalTicks / REVIVAL.ticks }),
});

function stanceOf(player: Player): PlayerView['stance'] {
  if (isFallen(player)) return 'fallen';
  if (isDashing(player)) return 'dashing';
  return player.safeTicks > 0 ? 'safe' : 'standing';
}

// A build is replaced, never changed, so the Views of many ticks can share its list.
const listed = new WeakMap<readonly string[], BuildEntry[]>();

function projectBuild(build: readonly string[]): BuildEntry[] {
  let entries = listed.get(build);
  if (!entries) listed.set(build, (entries = listBuild(build)));
  return entries;
}

const listBuild = (build: readonly string[]): BuildEntry[] =>
  [...new Set(build)].map((id) => ({
    name: upgradeKind(id).name,
    count: build.filter((held) => held === id).length,
  }));
