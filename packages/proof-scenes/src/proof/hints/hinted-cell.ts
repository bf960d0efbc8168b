import type { BoardCell } from '@void-gladiator/protocol';
import type { ProofViewInput } from '../proof-view.ts';

const OFFSETS = { u: [0, -1], d: [0, 1], l: [-1, 0], r: [1, 0], w: [0, 0] } as const;

/** The cell that a hinted move leads to, which the board marks. A wait marks the player's own. */
export function findHintedCell({ hint, session, level }: ProofViewInput): BoardCell | null {
  if (hint?.step !== 'move' || hint.answer.type !== 'move') return null;
  if (session.summary().status !== 'playing') return null;
  const [dx, dy] = OFFSETS[hint.answer.move];
  const [x, y] = [session.focus().x + dx, session.focus().y + dy];
  return x >= 0 && x < level.width && y >= 0 && y < level.height ? { x, y } : null;
}
