// Phase 3: things with steps, and MOVE things, in reading order of where they stand.
import { face, propertiesOf, willChange } from '../board/board.ts';
import { traitOf } from '../board/stage.ts';
import type { Token } from '../board/token.ts';
import { MOVE } from '../grammar/rulebook.ts';
import { facingOf, reverseOf, tryStep } from './push.ts';
import type { Table } from './table.ts';

/**
 * In a pile the order comes from what the things are, so that equal boards have equal futures.
 * Facing is last, because the solver's key leaves it out where it can do nothing else.
 */
const inTurnOrder = (a: Token, b: Token): number =>
  a.cell - b.cell ||
  a.name - b.name ||
  a.trait - b.trait ||
  Number(a.transformed) - Number(b.transformed) ||
  Number(a.hadCompany) - Number(b.hadCompany) ||
  a.facing - b.facing;

/** The loop goes on whether the thing moves, is blocked, or has just been pushed. */
function followSteps(table: Table, thing: Token): void {
  const { board } = table;
  const { step, next } = traitOf(board.stage, thing.trait);
  willChange(board, thing);
  thing.trait = next;
  if (step === null || step === 'w' || thing.movedIn === board.phase) return;
  face(board, thing, facingOf(step));
  if (!tryStep(table, thing, 'automaton')) table.chronicle?.bumped(thing, 'automaton');
}

function patrol(table: Table, thing: Token): void {
  const { board } = table;
  if (thing.movedIn === board.phase || tryStep(table, thing, 'automaton')) return;
  face(board, thing, reverseOf(thing.facing));
  if (!tryStep(table, thing, 'automaton')) table.chronicle?.bumped(thing, 'automaton');
}

export function moveAutomata(table: Table): void {
  const { board } = table;
  const { stage } = board;
  if (!stage.hasSteps && (board.rules.inUse & MOVE) === 0) return;
  const automata: Token[] = [];
  for (const token of board.tokens) {
    const hasSteps = traitOf(stage, token.trait).step !== null;
    if (hasSteps || (propertiesOf(board, token) & MOVE) !== 0) automata.push(token);
  }
  if (automata.length > 1) automata.sort(inTurnOrder);

  board.phase++;
  for (const thing of automata) {
    if (traitOf(stage, thing.trait).step === null) patrol(table, thing);
    else followSteps(table, thing);
  }
}
