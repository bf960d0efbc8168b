import { PLAYER_BODY, getGladiatorKind, REVIVAL, getUpgradeKind } from '@void-gladiator/content';
import type { OwnedUpgradeView, PlayerView, RunOptions } from '@void-gladiator/protocol';
import { isCoop } from '../state/coop.ts';
import { loadoutOf, statsOf } from '../state/loadout.ts';
import { gameModeOf } from '../state/mode-and-wave.ts';
import { isFallen, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { hazardSlowFactor } from '../systems/combat/hazards.ts';
import { toPerTickRate } from '../systems/physics/geometry.ts';
import { manualAimTurns } from '../systems/player/aim.ts';
import { availableDashes, isDashing } from '../systems/player/dash.ts';
import { projectOffer } from './offer.ts';
import { projectSchools } from './schools.ts';

export function projectPlayer(state: RunState, player: Player): PlayerView {
  const { options, world } = state;
  const { id, x, y, facing, health, special } = player;
  const stats = statsOf(player);
  const { build, schools } = projectBuild(player);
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
    dashes: availableDashes(player, stats),
    maxDashes: stats.dashes,
    special,
    specialName: getGladiatorKind(player.gladiator).special.name,
    aim: manualAimTurns(player),
    frenzied: player.frenzyTicks > 0,
    slowed: hazardSlowFactor(world, player) < 1,
    build,
    offer: projectOffer(state, player),
    schools,
    ...(gameModeOf(state).offers && { coins: player.shop.coins }),
    ...(player.hasBarrier && { barrier: 1 }),
    ...(player.shop.banished.length > 0 && { banished: [...player.shop.banished] }),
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

type BuildFields = Pick<PlayerView, 'build' | 'schools'>;

// `player.build` is replaced on every change, so it serves as the key for lists that Views share.
const buildCache = new WeakMap<readonly string[], BuildFields>();

function projectBuild(player: Player): BuildFields {
  let fields = buildCache.get(player.build);
  if (!fields) {
    fields = { build: listBuild(player.build), schools: projectSchools(loadoutOf(player).schools) };
    buildCache.set(player.build, fields);
  }
  return fields;
}

const listBuild = (build: readonly string[]): OwnedUpgradeView[] =>
  [...new Set(build)].map((id) => ({
    name: getUpgradeKind(id).name,
    count: build.filter((held) => held === id).length,
    id,
  }));
