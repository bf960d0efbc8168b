// A gate is open for a turn if, at the start of the turn, another piece is on a plate of the gate's
// channel or in the gate's own cell.
import { lookUpChannelAndStep } from '../board/compiled-level.ts';
import { sharesCell, type BoardPiece } from '../board/board-piece.ts';
import type { Mechanic } from './mechanic.ts';

export const gateMechanic: Mechanic = (board) => {
  const { compiled } = board;
  const gate = compiled.names.indexOf('gate');
  const plate = compiled.names.indexOf('plate');
  if (gate < 0) return null;
  const isGate = (piece: BoardPiece): boolean => piece.name === gate && !piece.isWord;
  const channelOf = (piece: BoardPiece): string =>
    lookUpChannelAndStep(compiled, piece.channelAndStep).channel;

  function findPressedChannels(): Set<string> {
    const channels = new Set<string>();
    for (const piece of board.pieces) {
      if (piece.name === plate && !piece.isWord && sharesCell(piece))
        channels.add(channelOf(piece));
    }
    return channels;
  }

  let pressed = new Set<string>();
  let openAtStart = new Set<BoardPiece>();
  const isOpen = (piece: BoardPiece): boolean =>
    isGate(piece) && (piece.sharedCellAtStart || pressed.has(channelOf(piece)));

  return {
    positionLoaded: () => void (pressed = findPressedChannels()),
    blocks: (piece) => isGate(piece) && !isOpen(piece),
    isDrawnOpen: isOpen,
    turnStart({ eventLog }) {
      if (eventLog !== null) openAtStart = new Set(board.pieces.filter(isOpen));
    },
    // A gate's opening or shutting is reported at the end of the turn before it takes effect.
    reportTurn(eventLog) {
      const pressedNext = findPressedChannels();
      for (const piece of board.pieces) {
        if (piece.isRemoved || !isGate(piece)) continue;
        const willOpen = sharesCell(piece) || pressedNext.has(channelOf(piece));
        if (willOpen !== openAtStart.has(piece))
          eventLog.add(piece, { type: willOpen ? 'gate_opened' : 'gate_shut' });
      }
    },
  };
};
