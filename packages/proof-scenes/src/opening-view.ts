import type { BoardView, RuleLine } from '@void-gladiator/protocol';
import { listPieces, listActiveRules, startProof, type Level } from '@void-gladiator/proof-core';
import { boardViewOf, ruleLineOf } from './board-view.ts';
import type { Nouns } from './tiles.ts';

export interface OpeningView {
  board: BoardView;
  rules: RuleLine[];
}

/** A level is looked at every tick, and never changes. */
const views = new WeakMap<Level, OpeningView>();

/** A level before its first move, with its sentences lit. `nouns` are those of its pack. */
export function openingViewOf(level: Level, nouns: Nouns): OpeningView {
  const known = views.get(level);
  if (known) return known;
  const state = startProof(level);
  const view = {
    board: boardViewOf({ ...level, pieces: listPieces(state) }, nouns),
    rules: listActiveRules(state).map((rule) => ruleLineOf(rule, nouns)),
  };
  views.set(level, view);
  return view;
}
