// The state of a proof between turns, and the functions that read it.
import { decodeRule } from '../grammar/rule-codes.ts';
import { decodeProperties, YOU_BIT } from '../grammar/rulebook.ts';
import { findWordsInRules, listRuleCodes, listSentences } from '../grammar/rule-words.ts';
import { usesFacing } from '../mechanics/custom-properties/property-types.ts';
import { initialMechanicStates, type MechanicStates } from '../mechanics/scripts/script-state.ts';
import type { Level } from '../pack/pack-types.ts';
import type { TurnContext } from '../turn/turn-context.ts';
import { beginTurn, createTurnContext } from '../turn/turn-phases.ts';
import type { Rule } from '../words-and-moves.ts';
import { nounOf, propertyMaskOf } from './mutable-board.ts';
import { describePiece, type PieceInfo } from './piece-info.ts';
import { compileLevel, lookUpChannelAndStep, type CompiledLevel } from './compiled-level.ts';
import { createBoardPiece, encodeStartingPieces } from './board-piece.ts';

/** An immutable board position. Other packages read it only through this file's functions. */
export interface ProofState {
  readonly compiled: CompiledLevel;
  readonly pieces: readonly { readonly id: number; readonly code: number }[];
  readonly mechanicStates: MechanicStates;
  readonly nextId: number;
  readonly won: boolean;
}

export type ProofStatus = 'playing' | 'won' | 'no_you';

/** Returns the state before the level's first move. */
export function createInitialProofState(level: Level): ProofState {
  const compiled = compileLevel(level);
  const pieces = encodeStartingPieces(compiled).map((code, id) => ({ id, code }));
  const mechanicStates = initialMechanicStates(level.language.scripts);
  return { compiled, pieces, mechanicStates, nextId: pieces.length, won: false };
}

/** Creates a new turn context with the state's pieces loaded, ready to play the next turn. */
export function createTurnContextFromState(state: ProofState): TurnContext {
  const context = createTurnContext(state.compiled);
  context.board.nextId = state.nextId;
  const pieces = state.pieces.map(({ id, code }) => createBoardPiece(id, code));
  if (!beginTurn(context, { pieces, mechanicStates: state.mechanicStates }))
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

function listRules(state: ProofState, which: 'holding' | 'cancelled'): Rule[] {
  const { board } = createTurnContextFromState(state);
  const codes = listRuleCodes(listSentences(board), board.rules)[which];
  return [...codes].map((code) => decodeRule(state.compiled.names, code));
}

/** The rules that hold, without duplicates, in the reading order of each sentence's verb. */
export const listActiveRules = (state: ProofState): Rule[] => listRules(state, 'holding');

/** The rules that a sentence makes and a NOT cancels. */
export const listCancelledRules = (state: ProofState): Rule[] => listRules(state, 'cancelled');

/** The lines in which a trusted pack's mechanics describe their state. */
export const describeMechanics = (state: ProofState): string[] =>
  createTurnContextFromState(state)
    .hooks.describe.map((describe) => describe())
    .filter((line) => line !== '');

/** Describes every piece on the board, in order of id. */
export function listPieces(state: ProofState): PieceInfo[] {
  const { compiled } = state;
  const { board, hooks } = createTurnContextFromState(state);
  const inRules = findWordsInRules(board);
  const propertiesByNoun = board.rules.properties.map((mask) => decodeProperties(compiled, mask));
  const facingProperties = [
    'move',
    ...compiled.level.language.properties.filter(usesFacing).map(({ name }) => name),
  ];
  return board.pieces.map((piece) => {
    const { kind, name, x, y, facing, channel } = describePiece(compiled, piece);
    const properties = propertiesByNoun[nounOf(board, piece)] ?? [];
    return {
      id: piece.id,
      kind,
      name,
      x,
      y,
      facing,
      channel,
      inRule: inRules.has(piece),
      open: hooks.isDrawnOpen.some((isOpen) => isOpen(piece)),
      properties,
      actsOnFacing: properties.some((property) => facingProperties.includes(property)),
      nextStep: lookUpChannelAndStep(compiled, piece.channelAndStep).step,
    };
  });
}
