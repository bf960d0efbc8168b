// Carries out one effect of a custom property.
import { DIRECTIONS } from '@void-gladiator/protocol';
import {
  nounOf,
  propertyMaskOf,
  topPieceAt,
  type MutableBoard,
} from '../../board/mutable-board.ts';
import type { BoardPiece } from '../../board/board-piece.ts';
import { DEFAULT_FACING, oppositeFacing, rotateFacing } from '../../board/facing.ts';
import { PROPERTY } from '../../grammar/vocabulary.ts';
import type { TurnContext } from '../../turn/turn-context.ts';
import {
  changeNoun,
  destroyByEffect,
  makeThing,
  stepPiece,
  teleportPiece,
  turnPiece,
} from '../piece-actions.ts';
import type { Effect, EffectDirection } from './property-types.ts';

/** The pieces that a trigger has brought together. */
export interface Activation {
  self: BoardPiece;
  /** For `eachTurn`, this is `self`. */
  other: BoardPiece;
  /** The direction of other's step. Only the step triggers use it. */
  stepFacing: number;
}

export function matchesFilter(board: MutableBoard, { only }: Effect, other: BoardPiece): boolean {
  if (only === null) return true;
  const { names, partsOfSpeech } = board.compiled;
  const name = names.indexOf(only);
  return partsOfSpeech[name] === PROPERTY
    ? (propertyMaskOf(board, other) & (1 << name)) !== 0
    : nounOf(board, other) === name;
}

export function resolveDirection(
  direction: EffectDirection,
  { self, stepFacing }: Activation,
): number {
  switch (direction) {
    case 'onward':
      return stepFacing;
    case 'back':
      return oppositeFacing(stepFacing);
    case 'facing':
      return self.facing;
    case 'clockwise':
      return rotateFacing(self.facing, 1);
    case 'anticlockwise':
      return rotateFacing(self.facing, 3);
    default:
      return DIRECTIONS.indexOf(direction);
  }
}

/** The next cell in reading order that has a piece of self's noun, wrapping round at the end. */
function findNextCellOfNoun(board: MutableBoard, self: BoardPiece): number | null {
  const cellCount = board.stackTops.length;
  const noun = nounOf(board, self);
  for (let distance = 1; distance < cellCount; distance++) {
    const cell = (self.cell + distance) % cellCount;
    for (let piece = topPieceAt(board, cell); piece !== null; piece = piece.below) {
      if (nounOf(board, piece) === noun) return cell;
    }
  }
  return null;
}

export function applyEffect(context: TurnContext, effect: Effect, activation: Activation): void {
  const { board } = context;
  const target = activation[effect.target];
  switch (effect.action) {
    case 'move':
      return void stepPiece(context, target, resolveDirection(effect.direction, activation));
    case 'turn':
      return turnPiece(context, target, resolveDirection(effect.direction, activation));
    case 'teleport': {
      const cell = findNextCellOfNoun(board, activation.self);
      return void (cell !== null && teleportPiece(context, target, cell));
    }
    case 'destroy':
      return destroyByEffect(context, target);
    case 'become':
      return changeNoun(context, target, board.compiled.names.indexOf(effect.noun));
    case 'make':
      return makeThing(
        context,
        board.compiled.names.indexOf(effect.noun),
        target.cell,
        DEFAULT_FACING,
      );
  }
}
