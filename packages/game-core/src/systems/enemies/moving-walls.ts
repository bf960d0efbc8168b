// A moving wall is a straight hazard that crosses the arena from one side to the other.
import type { MovingWallAttack } from '@void-gladiator/content';
import { ARENA_SIZE } from '@void-gladiator/protocol';
import { offsetPoint, randomBetween, scale } from '@void-gladiator/shared';
import type { RunState } from '../../state/run-state.ts';
import { addHazard } from '../combat/hazards.ts';
import { toPerTickRate } from '../physics/geometry.ts';

const { width, height } = ARENA_SIZE;
/** A wall starts this far inside the arena, so that all of its warning can be seen. */
const INSET_UNITS = 1.5;
/** The shortest piece of wall beside an opening. */
const MIN_PIECE_UNITS = 3;

const UPRIGHT = { y: 0, facing: 0.25, length: height, crossing: width };
const LEVEL = { x: 0, facing: 0, length: width, crossing: height };
const SIDES = {
  left: { ...UPRIGHT, x: INSET_UNITS, direction: { x: 1, y: 0 } },
  right: { ...UPRIGHT, x: width - INSET_UNITS, direction: { x: -1, y: 0 } },
  top: { ...LEVEL, y: INSET_UNITS, direction: { x: 0, y: 1 } },
  bottom: { ...LEVEL, y: height - INSET_UNITS, direction: { x: 0, y: -1 } },
};

export function addMovingWall(state: RunState, wall: MovingWallAttack): void {
  const side = SIDES[wall.from];
  const speed = toPerTickRate(wall.unitsPerSecond);
  const activeTicks = Math.floor((side.crossing - INSET_UNITS) / speed);
  const hazard = { ...wall.hazard, activeTicks };
  const { facing } = side;
  const velocity = scale(side.direction, speed);
  for (const [start, end] of choosePieces(state, wall, side.length)) {
    const point = offsetPoint(side, facing, start);
    addHazard(state.world, hazard, { ...point, facing, length: end - start, velocity });
  }
}

/** Returns where each piece of a wall starts and ends, measured along the wall. */
function choosePieces(
  { random }: RunState,
  { opening, hazard }: MovingWallAttack,
  length: number,
): [number, number][] {
  if (opening === undefined) return [[0, length]];
  // The round end of each piece reaches into the gap between them.
  const gap = opening + 2 * hazard.radius;
  const start = randomBetween(random.combat, MIN_PIECE_UNITS, length - gap - MIN_PIECE_UNITS);
  return [
    [0, start],
    [start + gap, length],
  ];
}
