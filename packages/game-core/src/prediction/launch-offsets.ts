import type { ShotView, View, ZoneView } from '@void-gladiator/protocol';
import { add, distance, scale, type Vec } from '@void-gladiator/shared';
import { findNearest } from '../systems/physics/geometry.ts';

/** A shot that began this near to a player was fired by them. */
const MUZZLE_UNITS = 2.5;
/** A shot joins its true path within this many ticks. */
const SHOT_OFFSET_TICKS = 8;
/** A zone that lasts longer than this is drawn only where it truly is. */
const MAX_BURST_TICKS = 15;
const CENTRED_UNITS = 0.1;

interface Launch {
  tick: number;
  offset: Vec;
}

/**
 * The host launches a guest's shots and bursts from where it has their gladiator, which is behind
 * the predicted one. The function that this returns moves them by `offset`, the gap between the two,
 * so that they are seen to come from the gladiator. Call it with each View that is shown.
 */
export function createLaunchOffsets(seat: number): (view: View, offset: Vec) => View {
  /** For each friendly shot and zone in the last View: its launch, or `null` if it is another's. */
  let launches = new Map<number, Launch | null>();

  return (view, offset) => {
    const { tick, players } = view;
    const own = players[seat];
    if (!own) return view;
    const earlier = launches;
    launches = new Map();

    const isOwnShot = ({ x, y, vx, vy }: ShotView): boolean =>
      findNearest({ x: x - vx, y: y - vy }, players, (_, gap) => gap < MUZZLE_UNITS) === own;
    // What a dash leaves lies on the dash's path, and the predicted gladiator took the same path.
    const isOwnBurst = (zone: ZoneView): boolean =>
      own.stance !== 'dashing' &&
      zone.progress * MAX_BURST_TICKS >= 1 &&
      distance(zone, own) < CENTRED_UNITS;

    function findLaunch<T extends { id: number }>(
      thing: T,
      isOwn: (thing: T) => boolean,
    ): Launch | null {
      let launch = earlier.get(thing.id);
      if (launch === undefined) launch = isOwn(thing) ? { tick, offset } : null;
      launches.set(thing.id, launch);
      return launch;
    }

    function moveShot(shot: ShotView): ShotView {
      const isCarried = shot.id < 0;
      const launch = shot.hostile || isCarried ? null : findLaunch(shot, isOwnShot);
      const share = launch ? 1 - (tick - launch.tick) / SHOT_OFFSET_TICKS : 0;
      return launch && share > 0 ? { ...shot, ...add(shot, scale(launch.offset, share)) } : shot;
    }

    function moveZone(zone: ZoneView): ZoneView {
      const launch = zone.hostile ? null : findLaunch(zone, isOwnBurst);
      return launch ? { ...zone, ...add(zone, launch.offset) } : zone;
    }

    return { ...view, shots: view.shots.map(moveShot), zones: view.zones.map(moveZone) };
  };
}
