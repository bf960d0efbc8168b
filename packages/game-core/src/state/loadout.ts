import {
  DAMAGE_SOURCES,
  getGladiatorKind,
  getSchool,
  getUpgradeKind,
  SCHOOL_TIERS,
  schoolSourceId,
  type EffectTrigger,
  type GladiatorKind,
  type GladiatorStats,
  type Perk,
  type StatChange,
  type TriggerEvent,
} from '@void-gladiator/content';
import type { Player } from './player.ts';
import { deriveSchoolStanding, type SchoolStanding } from './schools.ts';

/** All that a player gets from their gladiator, upgrades, schools, difficulty and edicts. */
export interface Loadout {
  stats: GladiatorStats;
  schools: SchoolStanding;
  triggers: ReadonlyMap<TriggerEvent, readonly HeldTrigger[]>;
  damageBonuses: NonNullable<Perk['damageBonus']>[];
  /** The damage sources that a mastery strengthens. */
  masteredSources: ReadonlySet<string>;
  /** The damage source of each orbiting blade. */
  bladeSources: string[];
  shotLook: string;
}

export interface HeldTrigger {
  trigger: EffectTrigger;
  /** The damage source that the trigger belongs to. */
  source: string;
  /** Its key in `Player.triggerCounts` and `Player.triggerReadyTicks`. */
  key: string;
}

interface HeldPerk {
  perk: Omit<Perk, 'text'>;
  source: string;
}

export function deriveLoadout({
  gladiator,
  build,
  modifierChanges,
}: Pick<Player, 'gladiator' | 'build' | 'modifierChanges'>): Loadout {
  const kind = getGladiatorKind(gladiator);
  const schools = deriveSchoolStanding(build);
  const perks = listPerks(kind, build, schools);
  const changes = [...modifierChanges, ...perks.flatMap(({ perk }) => perk.changes ?? [])];
  const isMastered = (id: string): boolean =>
    getUpgradeKind(id).schools.some((school) => schools.masteries.includes(school));
  return {
    stats: applyStatChanges(kind.stats, changes),
    schools,
    triggers: groupTriggers(perks),
    damageBonuses: perks.flatMap(({ perk }) => perk.damageBonus ?? []),
    masteredSources: new Set(build.filter(isMastered)),
    bladeSources: perks.flatMap(({ perk, source }) =>
      Array<string>(applyStatChanges(kind.stats, perk.changes ?? []).blades).fill(source),
    ),
    shotLook:
      perks.findLast(({ perk }) => perk.shotLook)?.perk.shotLook ??
      perks.find(({ perk }) => perk.fallbackShotLook)?.perk.fallbackShotLook ??
      kind.shotLook,
  };
}

function listPerks(
  { trait }: GladiatorKind,
  build: readonly string[],
  { bonuses, masteries }: SchoolStanding,
): HeldPerk[] {
  const schoolPerk = (school: string, tier: 'bonus' | 'mastery'): HeldPerk => ({
    perk: getSchool(school)[tier],
    source: schoolSourceId(school, tier),
  });
  return [
    ...(trait ? [{ perk: trait, source: DAMAGE_SOURCES.trait }] : []),
    ...masteries.map((school) => schoolPerk(school, 'mastery')),
    ...bonuses.map((school) => schoolPerk(school, 'bonus')),
    ...build.map((id) => ({ perk: getUpgradeKind(id), source: id })),
  ];
}

function applyStatChanges(base: GladiatorStats, changes: readonly StatChange[]): GladiatorStats {
  const stats = { ...base };
  for (const change of changes) {
    if ('add' in change) stats[change.stat] += change.add;
    else stats[change.stat] *= change.times;
  }
  return stats;
}

function groupTriggers(perks: readonly HeldPerk[]): Loadout['triggers'] {
  const byEvent = new Map<TriggerEvent, HeldTrigger[]>();
  for (const { perk, source } of perks) {
    perk.triggers?.forEach((trigger, index) => {
      const held = { trigger, source, key: `${source}/${index}` };
      byEvent.set(trigger.on, [...(byEvent.get(trigger.on) ?? []), held]);
    });
  }
  return byEvent;
}

// Loadouts are not stored in the state. `player.build` is replaced whenever the loadout changes, so
// it serves as the cache key.
const loadoutCache = new WeakMap<readonly string[], Loadout>();

export function loadoutOf(player: Player): Loadout {
  let loadout = loadoutCache.get(player.build);
  if (!loadout) loadoutCache.set(player.build, (loadout = deriveLoadout(player)));
  return loadout;
}

export const statsOf = (player: Player): GladiatorStats => loadoutOf(player).stats;

/** Returns the loadout that the player would have after taking this upgrade. */
export const loadoutWithUpgrade = (player: Player, upgrade: string): Loadout =>
  deriveLoadout({ ...player, build: [...player.build, upgrade] });

/** The multiplier for damage from this source, which is above 1 for a mastered school's cards. */
export const sourceDamageScaleOf = ({ masteredSources }: Loadout, source: string): number =>
  masteredSources.has(source) ? SCHOOL_TIERS.masteryDamageScale : 1;
