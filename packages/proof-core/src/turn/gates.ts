// A gate is open for a turn if, as it begins, something else stands on a plate of its channel or in
// the gate's own cell.
import type { Board } from '../board/board.ts';
import { traitOf } from '../board/stage.ts';
import type { Token } from '../board/token.ts';
import type { Mechanic } from './table.ts';

/** `null` for a level that can never have a gate. */
export function createGates(board: Board): Mechanic | null {
  const { stage } = board;
  const gate = stage.names.indexOf('gate');
  const plate = stage.names.indexOf('plate');
  if (gate < 0) return null;
  const channelOf = (token: Token): string => traitOf(stage, token.trait).channel;
  const pressed = new Set<string>();
  return {
    begin() {
      pressed.clear();
      for (const token of board.tokens) {
        if (token.name === plate && !token.isWord && token.hadCompany)
          pressed.add(channelOf(token));
      }
    },
    blocks: (token) =>
      token.name === gate && !token.isWord && !token.hadCompany && !pressed.has(channelOf(token)),
  };
}
