import type { GameEvent, PendingMovement, PlayerMovement, View } from '@void-gladiator/protocol';
import { add, magnitude, subtract, type Vec } from '@void-gladiator/shared';
import { clampToArena, ZERO_VECTOR } from '../systems/physics/geometry.ts';
import { WALL_CLEARANCE_UNITS } from '../systems/player/movement.ts';
import { smoothCorrection } from './smooth-correction.ts';
import { createLaunchOffsets } from './launch-offsets.ts';
import { placePlayer } from './place-player.ts';
import { predictMovement, type Prediction } from './predict-movement.ts';

/** When the host is further behind than this, the gladiator stops and waits for it. */
export const MAX_PREDICTED_TICKS = 20;

/** Shows a guest's own gladiator where the host will have it once their inputs have arrived. */
export interface PlayerPredictor {
  /** Call it with each View as it arrives. */
  handleView(view: View): void;
  /**
   * Call it once a tick, with the session's movement from before and after the tick's input was
   * sent. Returns how far the last tick's prediction was corrected, in units.
   */
  advance(before: PendingMovement, after: PendingMovement): number;
  /**
   * Returns a View with the predicted gladiator in it. `movement` is the one that came with the
   * View. Call it once a tick.
   */
  apply(view: View, movement: PlayerMovement): View;
}

export function createPlayerPredictor(seat: number, firstView: View): PlayerPredictor {
  const moveLaunches = createLaunchOffsets(seat);
  let newestView = firstView;
  let prediction: Prediction | null = null;
  let offset: Vec = ZERO_VECTOR;
  // A dash is shown when the sum of the confirmed and the predicted dashes rises. So it is shown
  // once, whether the guest predicted it or learned of it from the host.
  let confirmedDashes = 0;
  let shownDashes = 0;
  let dashEvent: GameEvent | null = null;
  let appliedTick = firstView.tick;

  const isOwnDash = (event: GameEvent): boolean => event.type === 'dash' && event.player === seat;
  const predict = ({ confirmed, inputs }: PendingMovement): Prediction =>
    predictMovement(confirmed, newestView, inputs.slice(0, MAX_PREDICTED_TICKS));

  function noteDashes({ player, dashStarts }: Prediction): void {
    const dashes = confirmedDashes + dashStarts.length;
    const { x, y, facing } = dashStarts.at(-1) ?? player;
    if (dashes > shownDashes) dashEvent = { type: 'dash', player: seat, x, y, facing };
    shownDashes = dashes;
  }

  /** Renderers and audio read events only when the tick changes, so a dash waits for a new View. */
  function replaceDashEvents({ tick, events }: View): GameEvent[] {
    const replaced = events.filter((event) => !isOwnDash(event));
    if (dashEvent && tick !== appliedTick) {
      replaced.push(dashEvent);
      dashEvent = null;
    }
    appliedTick = tick;
    return replaced;
  }

  return {
    handleView(view) {
      newestView = view;
      confirmedDashes += view.events.filter(isOwnDash).length;
    },
    advance(before, after) {
      const error = prediction ? subtract(prediction.player, predict(before).player) : ZERO_VECTOR;
      offset = smoothCorrection(offset, error);
      prediction = predict(after);
      noteDashes(prediction);
      return magnitude(error);
    },
    apply(view, movement) {
      const own = view.players[seat];
      if (!prediction || !own) return view;
      const position = clampToArena(add(prediction.player, offset), WALL_CLEARANCE_UNITS);
      const player = { ...prediction.player, ...position };
      const moved = moveLaunches(view, subtract(position, own));
      return placePlayer({ ...moved, events: replaceDashEvents(view) }, seat, player, movement);
    },
  };
}
