// Calls the mechanics' hooks. Each call is a round of movement of its own.
import { comparePieces } from '../board/board-piece.ts';
import type { PhaseHook } from '../mechanics/mechanic.ts';
import { placeDrops } from './destroy.ts';
import type { Step, TurnContext } from './turn-context.ts';

/** Among steps in one direction, the one furthest ahead comes first. */
const compareSteps = (a: Step, b: Step): number =>
  a.facing - b.facing || (b.to - a.to) * (a.to - a.from) || comparePieces(a.piece, b.piece);

/**
 * Finishes a phase. Mechanics react to its steps, and to the steps that they cause, until nothing
 * moves. Then what HAS leaves is placed.
 */
export function finishPhase(context: TurnContext): void {
  while (context.steps.length > 0) {
    const steps = context.steps.sort(compareSteps);
    context.steps = [];
    for (const hook of context.hooks.afterSteps) {
      context.board.round++;
      hook(context, steps);
    }
  }
  if (context.drops.length > 0) placeDrops(context);
}

export function runHooks(context: TurnContext, hooks: readonly PhaseHook[]): void {
  for (const hook of hooks) {
    context.board.round++;
    hook(context);
    finishPhase(context);
  }
}
