import { DIRECTION_OFFSETS, DIRECTIONS, type BoardCell } from '@void-gladiator/protocol';
import { add } from '@void-gladiator/shared';
import { MOVE_BY_DIRECTION } from '../move-by-direction.ts';
import type { ProofViewInput } from '../proof-view.ts';

/** The cell that a hinted move leads to, which the board marks. A wait marks the player's own. */
export function findHintedCell({ hint, session, level }: ProofViewInput): BoardCell | null {
  if (hint?.step !== 'move' || hint.answer.type !== 'move') return null;
  if (session.summary().status !== 'playing') return null;
  const { move } = hint.answer;
  const direction = DIRECTIONS.find((each) => MOVE_BY_DIRECTION[each] === move);
  const { x, y } = direction ? add(session.focus(), DIRECTION_OFFSETS[direction]) : session.focus();
  return x >= 0 && x < level.width && y >= 0 && y < level.height ? { x, y } : null;
}
