import type { BoardView, RuleLine } from '@void-gladiator/protocol';
import {
  listPieces,
  listActiveRules,
  createInitialProofState,
  type Level,
} from '@void-gladiator/proof-core';
import { createBoardView, createRuleLine } from './board-view.ts';
import type { CustomNouns } from './tiles.ts';

export interface StartingBoardView {
  board: BoardView;
  rules: RuleLine[];
}

/** Views are cached, because a screen asks for one on every tick and a level never changes. */
const viewCache = new WeakMap<Level, StartingBoardView>();

/** Shows a level before its first move, with its sentences highlighted. */
export function getStartingBoardView(level: Level, nouns: CustomNouns): StartingBoardView {
  const cached = viewCache.get(level);
  if (cached) return cached;
  const state = createInitialProofState(level);
  const view = {
    board: createBoardView({ ...level, pieces: listPieces(state) }, nouns),
    rules: listActiveRules(state).map((rule) => createRuleLine(rule, nouns)),
  };
  viewCache.set(level, view);
  return view;
}
