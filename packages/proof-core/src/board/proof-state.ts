// The state of a proof between turns, and the functions that read it.
import { DIRECTIONS } from '@void-gladiator/protocol';
import { decodeProperties, decodeRule, YOU_BIT } from '../grammar/rulebook.ts';
import { findWordsInRules, listPlacedSentences, listRuleCodes } from '../grammar/rule-words.ts';
import type { Level } from '../pack/pack-types.ts';
import type { TurnContext } from '../turn/turn-context.ts';
import { beginTurn, createTurnContext } from '../turn/turn-phases.ts';
import type { Rule } from '../words-and-moves.ts';
import { propertyMaskOf } from './mutable-board.ts';
import type { PieceInfo } from './piece-info.ts';
import {
  compileLevel,
  lookUpPieceName,
  toCellPosition,
  lookUpChannelAndStep,
  type CompiledLevel,
} from './compiled-level.ts';
import { createBoardPiece, encodeStartingPieces, type BoardPiece } from './board-piece.ts';

/** An immutable board position. Other packages read it only through this file's functions. */
export interface ProofState {
  readonly compiled: CompiledLevel;
  readonly pieces: readonly { readonly id: number; readonly code: number }[];
  readonly nextId: number;
  readonly won: boolean;
}

export type ProofStatus = 'playing' | 'won' | 'no_you';

/** Returns the state before the level's first move. */
export function createInitialProofState(level: Level): ProofState {
  const compiled = compileLevel(level);
  const pieces = encodeStartingPieces(compiled).map((code, id) => ({ id, code }));
  return { compiled, pieces, nextId: pieces.length, won: false };
}

const decodePieces = ({ pieces }: ProofState): BoardPiece[] =>
  pieces.map(({ id, code }) => createBoardPiece(id, code));

/** Creates a new turn context with the state's pieces loaded, ready to play the next turn. */
export function createTurnContextFromState(state: ProofState): TurnContext {
  const context = createTurnContext(state.compiled);
  context.board.nextId = state.nextId;
  if (!beginTurn(context, decodePieces(state)))
    throw new RangeError('The level has too many readings.');
  return context;
}

/**
 * The status `no_you` means that the player controls nothing. That does not end the proof: a thing
 * that moves by itself, or turns into another noun, may give control back.
 */
export function getProofStatus(state: ProofState): ProofStatus {
  if (state.won) return 'won';
  const { board } = createTurnContextFromState(state);
  const hasYou = board.pieces.some((piece) => (propertyMaskOf(board, piece) & YOU_BIT) !== 0);
  return hasYou ? 'playing' : 'no_you';
}

/** The rules that hold, without duplicates, in the reading order of each sentence's `IS`. */
export const listActiveRules = (state: ProofState): Rule[] =>
  [...listRuleCodes(listPlacedSentences(createTurnContextFromState(state).board))].map((code) =>
    decodeRule(state.compiled.names, code),
  );

/** Describes every piece on the board, in order of id. */
export function listPieces(state: ProofState): PieceInfo[] {
  const { compiled } = state;
  const { board, mechanics } = createTurnContextFromState(state);
  const inRules = findWordsInRules(board);
  const propertiesByName = board.rules.properties.map(decodeProperties);
  return board.pieces.map((piece) => {
    const name = lookUpPieceName(compiled, piece.name);
    const { channel, step } = lookUpChannelAndStep(compiled, piece.channelAndStep);
    const { x, y } = toCellPosition(compiled, piece.cell);
    const isGate = !piece.isWord && name === 'gate';
    return {
      id: piece.id,
      kind: piece.isWord ? 'word' : 'thing',
      name,
      x,
      y,
      facing: DIRECTIONS[piece.facing] ?? 'right',
      channel,
      inRule: inRules.has(piece),
      open: isGate && !mechanics.some((mechanic) => mechanic.blocks?.(piece)),
      properties: piece.isWord ? [] : (propertiesByName[piece.name] ?? []),
      nextStep: step,
    };
  });
}
