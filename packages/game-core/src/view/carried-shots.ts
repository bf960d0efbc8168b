// The orbiting blades and the gathered shots are drawn as shots. They have no entity ids, so they
// are given negative ones.
import { BLADES, GATHERED_SHOTS } from '@void-gladiator/content';
import type { ShotView } from '@void-gladiator/protocol';
import { offsetPoint } from '@void-gladiator/shared';
import type { MovingBody } from '../state/entities.ts';
import { loadoutOf, statsOf } from '../state/loadout.ts';
import { isAliveAndPresent, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { clampToArena } from '../systems/physics/geometry.ts';
import { orbitingBladesOf } from '../systems/player/orbiting-blades.ts';

const UP_TURNS = 0.75;

export function projectCarriedShots({ players, world }: RunState): ShotView[] {
  const shots: ShotView[] = [];
  const addShot = (look: string, { x, y, vx, vy }: MovingBody, radius: number): number =>
    shots.push({ id: -1 - shots.length, look, x, y, vx, vy, radius, hostile: false });
  for (const player of players.filter(isAliveAndPresent)) {
    const look = statsOf(player).wheelWidening > 0 ? BLADES.wheelLook : BLADES.look;
    for (const blade of orbitingBladesOf(player, world.ticks)) addShot(look, blade, BLADES.radius);
    for (let index = 0; index < player.gatheredShots; index++)
      addShot(GATHERED_SHOTS.look, gatheredShotAt(player, index), GATHERED_SHOTS.radius);
  }
  return shots;
}

/** Returns the ids that `projectCarriedShots` gives to each player's shots, in seat order. */
export function listCarriedShotIds({ players }: RunState): number[][] {
  let lastId = 0;
  return players.map((player) => {
    const count = loadoutOf(player).bladeSources.length + player.gatheredShots;
    return isAliveAndPresent(player) ? Array.from({ length: count }, () => --lastId) : [];
  });
}

/** The shots form an arch over the gladiator, from its middle outward. */
function gatheredShotAt(player: Player, index: number): MovingBody {
  const place = (Math.floor(index / 2) + 0.5) * (index % 2 === 0 ? -1 : 1);
  const turns = UP_TURNS + place * GATHERED_SHOTS.gapTurns;
  const { x, y } = clampToArena(offsetPoint(player, turns, GATHERED_SHOTS.distance), 0);
  return { x, y, vx: player.vx, vy: player.vy };
}
