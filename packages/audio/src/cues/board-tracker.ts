// The cues of Proofs.
import { isYouTile, type BoardView } from '@void-gladiator/protocol';
import type { Cue } from '../sound-update.ts';

/** The ids of a turn's sounds, each with the tick after the turn at which it is due. */
type DueSounds = Map<string, number>;

const hasYou = ({ tiles }: BoardView): boolean => tiles.some(({ tile }) => isYouTile(tile));

/** A sound is heard once a turn, with the first animation that makes it. */
function scheduleTurnSounds(due: DueSounds, board: BoardView, before: BoardView): void {
  const schedule = (id: string, ticks = 0): void =>
    void due.set(id, Math.min(ticks, due.get(id) ?? Infinity));
  for (const part of board.side) {
    if (part.type !== 'rules') continue;
    for (const { change } of part.rules) if (change) schedule(`proof:rule-${change}`);
  }
  for (const id of board.sounds ?? []) schedule(id);
  // The `rule` animation marks the words of a new rule, which has its sound already.
  for (const { kind, delayTicks } of board.cellAnimations)
    if (kind !== 'rule') schedule(`proof:${kind}`, delayTicks);
  if (hasYou(before) && !hasYou(board)) schedule('proof:death', Math.max(...due.values()));
}

function takeSounds(due: DueSounds, ageTicks: number): Cue[] {
  const ids = [...due].flatMap(([id, ticks]) => (ticks > ageTicks ? [] : [id]));
  for (const id of ids) due.delete(id);
  return ids.map((id) => ({ id }));
}

export function createBoardTracker(): (board: BoardView | undefined) => Cue[] {
  let before: BoardView | null = null;
  const due: DueSounds = new Map();
  return (board) => {
    if (!board?.lastAction) return [];
    const was = before;
    before = board;
    const { count, kind } = board.lastAction;
    if (!was || kind === 'start') due.clear();
    else if (count !== was.lastAction?.count) {
      due.clear();
      due.set(`proof:${kind}`, 0);
      if (kind !== 'undo' && kind !== 'restart') scheduleTurnSounds(due, board, was);
    }
    return takeSounds(due, board.ageTicks);
  };
}
