// The phases of a turn, in order. The game and the solver both use this code. Everything beyond the
// core rules is a mechanic (see mechanics/registry.ts), which acts only through its hooks.
import { loadPosition } from '../board/board-changes.ts';
import { createMutableBoard, type Position } from '../board/mutable-board.ts';
import type { CompiledLevel } from '../board/compiled-level.ts';
import { sharesCell } from '../board/board-piece.ts';
import { updateRules } from '../grammar/parse-sentences.ts';
import { attachMechanics } from '../mechanics/registry.ts';
import type { Move } from '../words-and-moves.ts';
import { runAutoMoves } from './auto-move.ts';
import { applyHazards } from './hazards.ts';
import { createObstacleSums } from './obstacles.ts';
import { moveYouThings } from './player-move.ts';
import { reparseRules } from './reparse-rules.ts';
import { finishPhase, runHooks } from './run-hooks.ts';
import { applyTransforms } from './transform.ts';
import type { TurnContext } from './turn-context.ts';
import { TurnRefusal } from './turn-refusal.ts';
import { isWon } from './win.ts';

/** `not_allowed` means that `acceptsRules` stopped the turn. */
export type TurnOutcome = 'played' | 'won' | 'not_allowed' | TurnRefusal;

export function createTurnContext(compiled: CompiledLevel): TurnContext {
  const board = createMutableBoard(compiled);
  return {
    board,
    hooks: attachMechanics(board),
    move: 'w',
    obstacles: createObstacleSums(compiled.blocked.length),
    steps: [],
    drops: [],
    effectCount: 0,
    eventLog: null,
    acceptsRules: null,
  };
}

/**
 * Loads a position and parses the rules. Returns `false` if stacked words let the sentences be read
 * in more than `MAX_SENTENCE_READINGS` ways.
 */
export function beginTurn({ board, hooks }: TurnContext, position: Position): boolean {
  loadPosition(board, position);
  for (const piece of position.pieces) piece.sharedCellAtStart = sharesCell(piece);
  for (const hook of hooks.positionLoaded) hook();
  return updateRules(board);
}

function playPhases(context: TurnContext): TurnOutcome {
  const { hooks } = context;
  runHooks(context, hooks.turnStart);
  if (!reparseRules(context)) return 'not_allowed';

  moveYouThings(context);
  finishPhase(context);
  if (!reparseRules(context)) return 'not_allowed';
  applyTransforms(context);

  runAutoMoves(context);
  finishPhase(context);
  runHooks(context, hooks.afterMoves);
  if (!reparseRules(context)) return 'not_allowed';
  applyTransforms(context);

  applyHazards(context);
  finishPhase(context);
  runHooks(context, hooks.turnEnd);
  if (!reparseRules(context)) return 'not_allowed';

  if (context.eventLog !== null) for (const hook of hooks.reportTurn) hook(context.eventLog);
  return isWon(context) ? 'won' : 'played';
}

/** Plays one move on the board, in place. Call `beginTurn` or `revertChanges` first. */
export function runTurnPhases(context: TurnContext, move: Move): TurnOutcome {
  context.move = move;
  context.effectCount = 0;
  try {
    return playPhases(context);
  } catch (error) {
    if (!(error instanceof TurnRefusal)) throw error;
    context.steps = [];
    context.drops = [];
    return error;
  }
}
