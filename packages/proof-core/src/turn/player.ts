// Phase 1: each YOU thing turns and steps, the foremost first.
import { face, propertiesOf } from '../board/board.ts';
import { codeOf, type Token } from '../board/token.ts';
import { YOU } from '../grammar/rulebook.ts';
import type { Move } from '../words.ts';
import { facingOf, offsetOf, tryStep } from './push.ts';
import type { Table } from './table.ts';

export function movePlayer(table: Table, move: Move): void {
  if (move === 'w') return;
  const { board } = table;
  const facing = facingOf(move);
  const offset = offsetOf(board, facing);
  const yours: Token[] = [];
  for (const token of board.tokens) {
    if ((propertiesOf(board, token) & YOU) === 0) continue;
    face(board, token, facing);
    yours.push(token);
  }
  // In a pile the order comes from what the things are, so that equal boards have equal futures.
  if (yours.length > 1) yours.sort((a, b) => (b.cell - a.cell) * offset || codeOf(a) - codeOf(b));

  board.phase++;
  for (const thing of yours) {
    if (thing.movedIn === board.phase) continue;
    if (!tryStep(table, thing, 'player')) table.chronicle?.bumped(thing, 'player');
  }
}
