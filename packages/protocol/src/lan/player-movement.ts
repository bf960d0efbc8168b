import * as v from 'valibot';
import { DIRECTIONS } from '../command.ts';
import { integerBetween, numberBetween } from '../schemas/number-schemas.ts';
import { MAX_MOVEMENT_HAZARDS } from './sessions.ts';

const MAX_CARRIED_SHOTS = 256;

const Position = numberBetween(-256, 256);
const Distance = numberBetween(0, 256);
const Turns = numberBetween(-1, 1);
const Duration = numberBetween(0, 100_000);
const Tick = integerBetween(0, Number.MAX_SAFE_INTEGER);
const Directions = v.pipe(v.array(v.picklist(DIRECTIONS)), v.maxLength(DIRECTIONS.length));
const AimCoordinate = numberBetween(-10_000, 10_000);

/** A zone that slows or pulls. It is active in the Views from `firstTick` to `lastTick`. */
const MovementHazardSchema = v.object({
  x: Position,
  y: Position,
  facing: Turns,
  length: Distance,
  radius: Distance,
  slowsTo: numberBetween(0, 1),
  pullUnitsPerTick: Distance,
  firstTick: Tick,
  lastTick: Tick,
});

/**
 * What a guest needs, beyond the View, to predict how their own gladiator moves. The host sends
 * only the fields that have changed, so those that change together are grouped.
 */
export const PlayerMovementSchema = v.object({
  x: Position,
  y: Position,
  facing: Turns,
  held: Directions,
  tapped: Directions,
  aim: v.nullable(
    v.union([
      v.object({ turns: Turns }),
      v.object({ point: v.object({ x: AimCoordinate, y: AimCoordinate }) }),
    ]),
  ),
  dashTicks: Duration,
  dashRechargeTicks: Duration,
  dashBufferTicks: Duration,
  hitStopTicks: Duration,
  /** False while the player is down or absent. */
  canAct: v.boolean(),
  stats: v.object({
    unitsPerSecond: numberBetween(0, 10_000),
    dashDistance: numberBetween(0, 10_000),
    dashes: numberBetween(0, 1000),
    dashCooldownTicks: numberBetween(0.001, 100_000),
  }),
  hazards: v.pipe(v.array(MovementHazardSchema), v.maxLength(MAX_MOVEMENT_HAZARDS)),
  /** The ids of the View's shots that move with the player, such as orbiting blades. */
  carriedShotIds: v.pipe(v.array(integerBetween(-1e6, -1)), v.maxLength(MAX_CARRIED_SHOTS)),
});

export type PlayerMovement = v.InferOutput<typeof PlayerMovementSchema>;
export type MovementHazard = v.InferOutput<typeof MovementHazardSchema>;
