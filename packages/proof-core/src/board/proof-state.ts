// A proof between turns, and what can be read from it.
import { DIRECTIONS } from '@void-gladiator/protocol';
import { propertiesIn, ruleIn, YOU } from '../grammar/rulebook.ts';
import { spokenRules } from '../grammar/spoken-rules.ts';
import type { Level } from '../pack/pack.ts';
import type { Table } from '../turn/table.ts';
import { beginTurn, createTable } from '../turn/turn.ts';
import type { Rule } from '../words.ts';
import { propertiesOf } from './board.ts';
import type { LivePiece } from './live-piece.ts';
import { createStage, nameOf, placeOf, traitOf, type Stage } from './stage.ts';
import { createToken, firstCodes, type Token } from './token.ts';

/** Never changed once made. Outside the engine, read it only through the functions here. */
export interface ProofState {
  readonly stage: Stage;
  readonly pieces: readonly { readonly id: number; readonly code: number }[];
  readonly nextId: number;
  readonly won: boolean;
}

export type ProofStatus = 'playing' | 'won' | 'no_you';

export function startProof(level: Level): ProofState {
  const stage = createStage(level);
  const pieces = firstCodes(stage).map((code, id) => ({ id, code }));
  return { stage, pieces, nextId: pieces.length, won: false };
}

const tokensOf = ({ pieces }: ProofState): Token[] =>
  pieces.map(({ id, code }) => createToken(id, code));

/** Whether the level's words have more readings than the budget. Such a level cannot be played. */
export function overBudget(level: Level): boolean {
  const state = startProof(level);
  return !beginTurn(createTable(state.stage), tokensOf(state));
}

/** A table of its own, set for the state's next turn. */
export function tableOf(state: ProofState): Table {
  const table = createTable(state.stage);
  table.board.nextId = state.nextId;
  if (!beginTurn(table, tokensOf(state))) throw new RangeError('The level is over budget.');
  return table;
}

/** Turns go on with no YOU, since an automaton or a transform may bring one back. */
export function getProofStatus(state: ProofState): ProofStatus {
  if (state.won) return 'won';
  const { board } = tableOf(state);
  const hasYou = board.tokens.some((token) => (propertiesOf(board, token) & YOU) !== 0);
  return hasYou ? 'playing' : 'no_you';
}

/** Each rule once, in the reading order of the sentences' `IS`. */
export const listActiveRules = (state: ProofState): Rule[] =>
  [...spokenRules(tableOf(state).board).keys()].map((code) => ruleIn(state.stage.names, code));

/** In the order of their ids. */
export function listPieces(state: ProofState): LivePiece[] {
  const { stage } = state;
  const { board, mechanics } = tableOf(state);
  const inRules = new Set([...spokenRules(board).values()].flatMap((words) => [...words]));
  return board.tokens.map((token) => {
    const name = nameOf(stage, token.name);
    const { channel, step } = traitOf(stage, token.trait);
    const isGate = !token.isWord && name === 'gate';
    return {
      id: token.id,
      kind: token.isWord ? 'word' : 'thing',
      name,
      ...placeOf(stage, token.cell),
      facing: DIRECTIONS[token.facing] ?? 'right',
      channel,
      inRule: inRules.has(token),
      open: isGate && !mechanics.some((mechanic) => mechanic.blocks?.(token)),
      properties: token.isWord ? [] : propertiesIn(propertiesOf(board, token)),
      nextStep: step,
    };
  });
}
