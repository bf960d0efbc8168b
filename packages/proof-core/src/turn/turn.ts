// The one turn, for the game and the solver alike.
import { createBoard, loadTokens } from '../board/board.ts';
import type { Stage } from '../board/stage.ts';
import { hasCompany, type Token } from '../board/token.ts';
import { readRules } from '../grammar/sentences.ts';
import type { Move } from '../words.ts';
import { moveAutomata } from './automata.ts';
import { resolveContacts } from './contacts.ts';
import { createFrailty } from './frail.ts';
import { createGates } from './gates.ts';
import { parse } from './parse.ts';
import { movePlayer } from './player.ts';
import { settle } from './settle.ts';
import type { Halt, Table } from './table.ts';
import { transform } from './transform.ts';

const MECHANICS = [createGates, createFrailty];

export type Outcome = Halt | 'played' | 'won';

export function createTable(stage: Stage): Table {
  const board = createBoard(stage);
  const mechanics = MECHANICS.flatMap((create) => create(board) ?? []);
  return { board, mechanics, chronicle: null, allows: null };
}

/** Sets out the pieces for a turn. Gives `false` if they are over the budget of readings. */
export function beginTurn({ board, mechanics }: Table, tokens: Token[]): boolean {
  loadTokens(board, tokens);
  for (const token of tokens) token.hadCompany = hasCompany(token);
  for (const mechanic of mechanics) mechanic.begin?.();
  return readRules(board);
}

/** Follows `beginTurn`, or a rewind to it. */
export function playTurn(table: Table, move: Move): Outcome {
  movePlayer(table, move);
  const firstHalt = parse(table) ?? transform(table);
  if (firstHalt !== null) return firstHalt;
  moveAutomata(table);
  const secondHalt = parse(table) ?? transform(table);
  if (secondHalt !== null) return secondHalt;
  resolveContacts(table);
  return settle(table);
}
