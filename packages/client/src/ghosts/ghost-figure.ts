import { TICKS_PER_SECOND, type GhostFigure, type PlayerView } from '@void-gladiator/protocol';
import { clamp, distance } from '@void-gladiator/shared';

const FADE_IN_TICKS = TICKS_PER_SECOND / 2;
const FADE_OUT_TICKS = TICKS_PER_SECOND;
/** A fallen ghost lies in view for this long before it fades. */
const FALLEN_TICKS = 2 * TICKS_PER_SECOND;
/** It still counts as walking for this long after a step, so that a short stop does not show. */
const WALKING_TICKS = 3;

/** Takes the ghost's gladiator on each tick of one wave. `isDone` is true once its fight is over. */
export type FigureAnimator = (player: PlayerView, isDone: boolean) => GhostFigure | null;

/** `look` comes from the ghost's options, which name a gladiator that this release has. */
export function createFigureAnimator(look: string): FigureAnimator {
  let previous: PlayerView | null = null;
  let ticks = 0;
  let doneTicks = 0;
  let stillTicks = WALKING_TICKS;

  function choosePose({ stance }: PlayerView): GhostFigure['pose'] {
    if (stance === 'fallen') return 'fallen';
    if (stillTicks >= WALKING_TICKS) return 'standing';
    return stance === 'dashing' ? 'dashing' : 'walking';
  }

  return (player, isDone) => {
    stillTicks = previous && distance(previous, player) > 0 ? 0 : stillTicks + 1;
    previous = player;
    ticks++;
    if (isDone) doneTicks++;
    const fadedTicks = doneTicks - (player.stance === 'fallen' ? FALLEN_TICKS : 0);
    const opacity = clamp(Math.min(ticks / FADE_IN_TICKS, 1 - fadedTicks / FADE_OUT_TICKS), 0, 1);
    const { x, y, facing } = player;
    return opacity === 0 ? null : { look, x, y, facing, pose: choosePose(player), opacity };
  };
}
