// Chooses the message under the board.
import type { PieceInfo } from '@void-gladiator/proof-core';
import type { BoardView } from '@void-gladiator/protocol';
import { escapeBraces } from '@void-gladiator/ui';
import { createHintMessage } from './hints/hint-message.ts';
import type { ProofViewInput } from './proof-view.ts';
import { earnsStar } from './win-panel.ts';

type Message = BoardView['message'];

const NO_YOU_MESSAGE = 'Nothing is YOU. Press {dash} to undo, or {r} to restart.';
const NO_YOU_BUT_MOVING_MESSAGE =
  'Nothing is YOU, but things still move. Space waits, and {dash} undoes.';
const RESUMED_MESSAGE = 'This is where you left off. Press {r} to restart.';

const movesByItself = ({ properties, nextStep }: PieceInfo): boolean =>
  nextStep !== null || properties.includes('move');

function pieceText({ kind, name, channel, properties }: PieceInfo): string {
  if (kind === 'word') return `the word ${name.toUpperCase()}`;
  const traits = properties.length > 0 ? ` (${properties.join(', ').toUpperCase()})` : '';
  return [name, channel].join(' ').trim() + traits;
}

function describeNoYou(pieces: readonly PieceInfo[], hintText: string): Message {
  return pieces.some(movesByItself)
    ? { text: `${NO_YOU_BUT_MOVING_MESSAGE} ${hintText}`.trim(), tone: 'gold' }
    : { text: `${NO_YOU_MESSAGE} ${hintText}`.trim(), tone: 'danger' };
}

export function createProofMessage(input: ProofViewInput): Message {
  const { session, level, hint, best, usedMoveHint, hoveredCell } = input;
  const { status, pieces } = session.summary();
  const hovered = pieces.filter(({ x, y }) => x === hoveredCell?.x && y === hoveredCell.y);
  if (hovered.length > 0)
    return { text: escapeBraces(hovered.map(pieceText).join(' · ')), tone: 'plain' };
  const { refusal } = session.lastTurn();
  if (refusal !== null && !hint) return { text: escapeBraces(refusal), tone: 'danger' };

  const isStarAtStake = level.solution !== null && !usedMoveHint && !earnsStar(level, best);
  const hintMessage = hint && createHintMessage(hint, level, isStarAtStake);
  // The last hint says for itself what to do when nothing is YOU.
  if (hint?.step === 'move' || hint?.step === 'searching') return hintMessage;
  if (status === 'no_you')
    return describeNoYou(pieces, hintMessage ? `Hint: ${hintMessage.text}` : '');
  if (hintMessage) return hintMessage;
  if (session.lastAction().kind === 'start' && session.moves().length > 0)
    return { text: RESUMED_MESSAGE, tone: 'accent' };
  return level.lesson === '' ? null : { text: escapeBraces(level.lesson), tone: 'plain' };
}
