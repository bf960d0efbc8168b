// Replays a guest's inputs on the host's last movement state, with the systems that `step` uses.
import type { MovementHazard, PlayerAction, PlayerMovement, View } from '@void-gladiator/protocol';
import { createIntent, type MovingPlayer } from '../state/player.ts';
import { slowFactorAt } from '../systems/combat/hazards.ts';
import { pullPlayer } from '../systems/enemies/active-hazards.ts';
import { updateIntent } from '../systems/player/commands.ts';
import { updateDash } from '../systems/player/dash.ts';
import { movePlayer } from '../systems/player/movement.ts';

export interface Prediction {
  player: MovingPlayer;
  /** Where each dash that the inputs started began, oldest first. */
  dashStarts: { x: number; y: number; facing: number }[];
}

function restorePlayer(movement: PlayerMovement): MovingPlayer {
  const { x, y, facing, dashTicks, dashRechargeTicks, held, tapped, aim, dashBufferTicks } =
    movement;
  const intent = { ...createIntent(), held, tapped, aim, dashBufferTicks };
  return { x, y, vx: 0, vy: 0, facing, dashTicks, dashRechargeTicks, intent };
}

const listActiveHazards = ({ hazards }: PlayerMovement, tick: number): MovementHazard[] =>
  hazards.filter(({ firstTick, lastTick }) => firstTick <= tick && tick <= lastTick);

/** `view` is the one that came with `movement`. Each input is the actions of one tick. */
export function predictMovement(
  movement: PlayerMovement,
  view: Pick<View, 'tick' | 'phase' | 'fixtures'>,
  inputs: readonly (readonly PlayerAction[])[],
): Prediction {
  const { stats, canAct } = movement;
  const player = restorePlayer(movement);
  const dashStarts: Prediction['dashStarts'] = [];
  let { tick } = view;

  function stepFight(): void {
    const slowFactor = Math.min(
      1,
      ...listActiveHazards(movement, tick).map((zone) => slowFactorAt(zone, zone.slowsTo, player)),
    );
    movePlayer(player, { stats, canAct, slowFactor, fixtures: view.fixtures });
    updateDash(player, { stats, canAct }, (event) => {
      if (event === 'dash') dashStarts.push({ x: player.x, y: player.y, facing: player.facing });
    });
    tick++;
    for (const zone of listActiveHazards(movement, tick))
      if (canAct && zone.pullUnitsPerTick > 0) pullPlayer(player, zone, zone.pullUnitsPerTick);
  }

  inputs.forEach((actions, index) => {
    for (const action of actions) updateIntent(player.intent, action);
    if (view.phase === 'fight' && index >= movement.hitStopTicks) stepFight();
  });
  return { player, dashStarts };
}
