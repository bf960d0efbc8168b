// The `turn` object that a script's hook gets. It checks what the script passes to it.
import { DIRECTIONS, type BoardCell, type Direction } from '@void-gladiator/protocol';
import {
  piecesAt,
  piecesOnBoard,
  propertyMaskOf,
  type MutableBoard,
} from '../../board/mutable-board.ts';
import { comparePieces, type BoardPiece } from '../../board/board-piece.ts';
import { toCellIndex, toCellPosition } from '../../board/compiled-level.ts';
import { facingOfMove, toDirection } from '../../board/facing.ts';
import { describePiece } from '../../board/piece-info.ts';
import { decodeProperties } from '../../grammar/rulebook.ts';
import { invalidateSums } from '../../turn/obstacles.ts';
import type { Step, TurnContext } from '../../turn/turn-context.ts';
import {
  changeNoun,
  countEffects,
  destroyByEffect,
  makeThing,
  stepPiece,
  teleportPiece,
  turnPiece,
} from '../piece-actions.ts';
import type { ScriptPiece, ScriptTurn } from './script-types.ts';

export const toScriptPiece = (board: MutableBoard, piece: BoardPiece): ScriptPiece => ({
  ...describePiece(board.compiled, piece),
  properties: decodeProperties(board.compiled, propertyMaskOf(board, piece)),
});

function toFacing(direction: Direction): number {
  if (DIRECTIONS.includes(direction)) return DIRECTIONS.indexOf(direction);
  throw new TypeError(`"${direction}" is not up, down, left or right`);
}

/** Returns `null` for a cell that is off the board. */
function toCell({ compiled }: MutableBoard, { x, y }: BoardCell): number | null {
  if (!Number.isInteger(x) || !Number.isInteger(y))
    throw new TypeError('a cell needs whole numbers for x and y');
  const { width, height } = compiled.level;
  return x >= 0 && x < width && y >= 0 && y < height ? toCellIndex(compiled, { x, y }) : null;
}

function toNoun({ compiled }: MutableBoard, noun: string): number {
  const index = compiled.names.indexOf(String(noun).toLowerCase());
  if (compiled.thingNouns.includes(index)) return index;
  throw new TypeError(`"${noun}" is not a built-in noun or one of the pack's nouns`);
}

/** After `close`, the turn's actions throw, so a script that kept it cannot change a later board. */
export function openScriptTurn(
  context: TurnContext,
  { id, state }: { id: string; state: unknown },
  steps: readonly Step[],
): { turn: ScriptTurn; close(): void } {
  const { board, move } = context;
  const { compiled } = board;
  const shown = new Map<ScriptPiece, BoardPiece>();
  let isOpen = true;

  function show(piece: BoardPiece): ScriptPiece {
    const scriptPiece = toScriptPiece(board, piece);
    shown.set(scriptPiece, piece);
    return scriptPiece;
  }
  const showAll = (pieces: BoardPiece[]): ScriptPiece[] => pieces.sort(comparePieces).map(show);

  function beginAction(): void {
    if (!isOpen) throw new TypeError('a turn cannot be used after its hook has returned');
    countEffects(context, 1, `The mechanic "${id}"`);
  }
  function actOn(scriptPiece: ScriptPiece): BoardPiece {
    beginAction();
    const piece = shown.get(scriptPiece);
    if (piece === undefined)
      throw new TypeError('an action needs a piece that this hook was given');
    // The action may turn the piece, and a `blocks` hook may read its facing.
    invalidateSums(context, piece.cell);
    return piece;
  }

  const turn: ScriptTurn = {
    state,
    direction: move === 'w' ? 'wait' : toDirection(facingOfMove(move)),
    width: compiled.level.width,
    height: compiled.level.height,
    steps: steps.map(({ piece, from, to, facing }) => ({
      piece: show(piece),
      from: toCellPosition(compiled, from),
      to: toCellPosition(compiled, to),
      direction: toDirection(facing),
    })),
    pieces: () => showAll(piecesOnBoard(board)),
    piecesAt(position) {
      const cell = toCell(board, position);
      return cell === null ? [] : showAll(piecesAt(board, cell));
    },
    move: (piece, direction) => stepPiece(context, actOn(piece), toFacing(direction)),
    turn: (piece, direction) => turnPiece(context, actOn(piece), toFacing(direction)),
    teleport(piece, position) {
      const [target, cell] = [actOn(piece), toCell(board, position)];
      return cell !== null && teleportPiece(context, target, cell);
    },
    destroy: (piece) => destroyByEffect(context, actOn(piece)),
    become: (piece, noun) => changeNoun(context, actOn(piece), toNoun(board, noun)),
    make(noun, position, facing = 'right') {
      beginAction();
      const [name, cell] = [toNoun(board, noun), toCell(board, position)];
      if (cell !== null && compiled.blocked[cell] === 0)
        makeThing(context, name, cell, toFacing(facing));
    },
  };
  return { turn, close: () => void (isOpen = false) };
}
