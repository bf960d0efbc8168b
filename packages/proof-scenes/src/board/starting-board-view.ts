import type { BoardView, RuleLine } from '@void-gladiator/protocol';
import {
  listActiveRules,
  listPieces,
  createInitialProofState,
  type Level,
} from '@void-gladiator/proof-core';
import { createBoardView } from './board-view.ts';
import { listRuleLines } from './rule-lines.ts';
import type { CustomWords } from './tiles.ts';

export interface StartingBoardView {
  board: BoardView;
  rules: RuleLine[];
}

/** Views are cached, because a screen asks for one on every tick and a level never changes. */
const viewCache = new WeakMap<Level, StartingBoardView>();

/** Shows a level before its first move, with its sentences highlighted. */
export function getStartingBoardView(level: Level, custom: CustomWords): StartingBoardView {
  const cached = viewCache.get(level);
  if (cached) return cached;
  const state = createInitialProofState(level);
  const pieces = listPieces(state);
  const view = {
    board: createBoardView({ ...level, pieces }, custom),
    rules: listRuleLines(state, { pieces, rules: listActiveRules(state) }, [], custom),
  };
  viewCache.set(level, view);
  return view;
}
