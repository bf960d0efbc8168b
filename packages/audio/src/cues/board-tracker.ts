// The cues of Proofs.
import type { BoardView } from '@void-gladiator/protocol';
import type { Cue } from '../sound-update.ts';

const hasYou = ({ tiles }: BoardView): boolean =>
  tiles.some(({ tile }) => tile.type === 'thing' && tile.isYou);

function listTurnSounds(board: BoardView, before: BoardView): string[] {
  const ruleChanges = board.side.flatMap((part) =>
    part.type === 'rules' ? part.rules.flatMap(({ change }) => change ?? []) : [],
  );
  return [
    ...ruleChanges.map((change) => `rule-${change}`),
    // The `rule` animation marks the words of a new rule, which has its sound already.
    ...board.cellAnimations.flatMap(({ kind }) => (kind === 'rule' ? [] : kind)),
    ...(hasYou(before) && !hasYou(board) ? ['death'] : []),
  ];
}

export function createBoardTracker(): (board: BoardView | undefined) => Cue[] {
  let before: BoardView | null = null;
  return (board) => {
    if (!board?.lastAction) return [];
    const was = before;
    before = board;
    const { count, kind } = board.lastAction;
    if (!was || kind === 'start' || count === was.lastAction?.count) return [];
    const isTurn = kind !== 'undo' && kind !== 'restart';
    const names = [kind, ...(isTurn ? listTurnSounds(board, was) : [])];
    return names.map((name) => ({ id: `proof:${name}` }));
  };
}
