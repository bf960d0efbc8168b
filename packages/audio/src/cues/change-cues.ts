// The cues that no event announces. They come from comparing a View with the one before it.
import type { PlayerView, View } from '@void-gladiator/protocol';
import type { Cue } from '../sound-update.ts';
import { cueAt } from './cue-at.ts';

const HEARTBEAT_TICKS = 36;

function listNew<T extends { id: number }>(now: readonly T[], before: readonly T[]): T[] {
  const known = new Set(before.map(({ id }) => id));
  return now.filter(({ id }) => !known.has(id));
}

/** A wind-up is named by the warning that it draws. Without one, it has the general sound. */
export function listWindupCues(view: View, before: View): Cue[] {
  const warnings = listNew(view.zones, before.zones).filter(
    ({ hostile, stage }) => hostile && stage === 'warning',
  );
  const windingUp = ({ enemies }: View): View['enemies'] =>
    enemies.filter(({ pose }) => pose === 'windup');
  const poses = listNew(windingUp(view), windingUp(before)).flatMap((enemy) => {
    if (enemy.rank !== 'common') return cueAt('windup:champion', enemy);
    return warnings.length > 0 ? [] : cueAt('windup', enemy);
  });
  return [...warnings.map((zone) => cueAt(`windup:${zone.look}`, zone)), ...poses];
}

/** New shots, the players' new areas, and hazards that have just become active. */
export function listAttackCues(view: View, before: View): Cue[] {
  const active = ({ zones }: View): View['zones'] =>
    zones.filter(({ stage }) => stage === 'active');
  // A shot that a gladiator carries, such as an orbiting blade, has a negative id that is reused.
  const shots = listNew(view.shots, before.shots).filter(({ id }) => id >= 0);
  return [
    ...shots.map((shot) => cueAt(`${shot.hostile ? 'enemy-shot' : 'shot'}:${shot.look}`, shot)),
    ...listNew(active(view), active(before)).map((zone) =>
      cueAt(`${zone.hostile ? 'hazard' : 'area'}:${zone.look}`, zone),
    ),
  ];
}

const countCards = ({ build }: PlayerView): number =>
  build.reduce((sum, { count }) => sum + count, 0);

const countMasteries = ({ schools = [] }: PlayerView): number =>
  schools.filter(({ tier }) => tier === 'mastery').length;

/** The local player's hearts, dash and picks. */
export function listPlayerCues(view: View, before: View, localPlayer: number | null): Cue[] {
  const [player, was] = [view, before].map(({ players }) => players[localPlayer ?? -1]);
  if (!player || !was) return [];
  const isFighting = view.phase === 'fight' && before.phase === 'fight' && player.health > 0;
  const isOnLastHeart = isFighting && player.health === 1 && player.maxHealth > 1;
  const beatOf = ({ tick }: View): number => Math.floor(tick / HEARTBEAT_TICKS);
  const happened = {
    'last-heart': isOnLastHeart && was.health > 1,
    heartbeat: isOnLastHeart && was.health === 1 && beatOf(view) > beatOf(before),
    'dash-ready': isFighting && Math.floor(player.dashes) > Math.floor(was.dashes),
    'pick:open': player.offer !== null && player.offer.kind !== was.offer?.kind,
    'pick:take': countCards(player) > countCards(was),
    'pick:mastery': countMasteries(player) > countMasteries(was),
    'pick:edict': view.hud.edicts.length > before.hud.edicts.length,
    'pick:buy': (player.coins ?? 0) < (was.coins ?? 0) && was.offer !== null,
  };
  return Object.entries(happened).flatMap(([id, didHappen]) => (didHappen ? { id } : []));
}

/** A banner marks the start and the end of a wave, a champion, victory and defeat. */
export function listBannerCues({ hud: { banner } }: View, before: View | null): Cue[] {
  const was = before?.hud.banner;
  const isNew = banner && (banner.kind !== was?.kind || banner.title !== was.title);
  return isNew ? [{ id: `banner:${banner.kind}` }] : [];
}
