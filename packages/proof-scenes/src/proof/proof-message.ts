// Chooses the message under the board.
import type { Level, PieceInfo } from '@void-gladiator/proof-core';
import type { BoardView } from '@void-gladiator/protocol';
import { escapeBraces } from '@void-gladiator/ui';
import {
  createExplanationMessage,
  formatExplanation,
  listPropertiesAmong,
} from '../board/explanations.ts';
import type { AnimatedProofSession } from './animated-session.ts';
import { createHintMessage } from './hints/hint-message.ts';
import type { ProofViewInput } from './proof-view.ts';
import { isStillMoving } from './still-moving.ts';
import { earnsStar } from './earns-star.ts';

type Message = BoardView['message'];

const NO_YOU_MESSAGE = 'Nothing is YOU. Press {dash} to undo, or {r} to restart.';
const NO_YOU_BUT_MOVING_MESSAGE =
  'Nothing is YOU, but things still move. Space waits, and {dash} undoes.';
const RESUMED_MESSAGE = 'This is where you left off. Press {r} to restart.';

function pieceText({ kind, name, channel, properties }: PieceInfo): string {
  const traits = properties.length > 0 ? ` (${properties.join(', ').toUpperCase()})` : '';
  if (kind === 'word') return `the word ${name.toUpperCase()}${traits}`;
  return [name, channel].join(' ').trim() + traits;
}

/** The message has room for one explanation, so any other word of the pack's is only named. */
function describeCell(pieces: readonly PieceInfo[], { language }: Level): string {
  const [property] = listPropertiesAmong(pieces, language.properties);
  const named = pieces.filter(({ name }) => name !== property?.name).map(pieceText);
  return [...named, ...(property ? [formatExplanation(property)] : [])].join(' · ');
}

function describeNoYou(session: AnimatedProofSession, hintText: string): Message {
  return isStillMoving(session.state(), session.summary().pieces)
    ? { text: `${NO_YOU_BUT_MOVING_MESSAGE} ${hintText}`.trim(), tone: 'gold' }
    : { text: `${NO_YOU_MESSAGE} ${hintText}`.trim(), tone: 'danger' };
}

export function createProofMessage(input: ProofViewInput): Message {
  const { session, level, hint, best, usedMoveHint, hoveredCell, explained } = input;
  if (explained) return createExplanationMessage(explained);
  const { status, pieces } = session.summary();
  const hovered = pieces.filter(({ x, y }) => x === hoveredCell?.x && y === hoveredCell.y);
  if (hovered.length > 0)
    return { text: escapeBraces(describeCell(hovered, level)), tone: 'plain' };
  const { refusal } = session.lastTurn();
  if (refusal !== null && !hint) return { text: escapeBraces(refusal), tone: 'danger' };

  const isStarAtStake = level.solution !== null && !usedMoveHint && !earnsStar(level, best);
  const hintMessage = hint && createHintMessage(hint, level, isStarAtStake);
  // The last hint says for itself what to do when nothing is YOU.
  if (hint?.step === 'move' || hint?.step === 'searching') return hintMessage;
  if (status === 'no_you')
    return describeNoYou(session, hintMessage ? `Hint: ${hintMessage.text}` : '');
  if (hintMessage) return hintMessage;
  if (session.lastAction().kind === 'start' && session.summary().moveCount > 0)
    return { text: RESUMED_MESSAGE, tone: 'accent' };
  return level.lesson === '' ? null : { text: escapeBraces(level.lesson), tone: 'plain' };
}
