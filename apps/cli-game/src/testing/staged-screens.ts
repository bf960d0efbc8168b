// Puts the screens of a run into set situations, and reads what a window shows of them.
import { DEFAULT_RUN, LOOKS, SCHOOLS, UPGRADES } from '@void-gladiator/content';
import { createGameOverScene, createMatch, createRunScene } from '@void-gladiator/game-core';
import { createRun, projectView } from '@void-gladiator/game-core/internals';
import { createCellRenderer } from '@void-gladiator/renderer-cells';
import { readRows, TEST_KEY_LABELS } from '@void-gladiator/renderer-cells/testing';
import { driveScene } from '@void-gladiator/ui/testing';

const OPTIONS = { ...DEFAULT_RUN, seed: 'amber-lion-42' };
const renderer = createCellRenderer(LOOKS);

export function paintRows(frame, columns = 80, rows = 24) {
  renderer.advance(frame);
  const display = { colors: 'none', glyphs: 'unicode', motion: 'full', effects: 'full' };
  const cells = renderer.paint({ ...display, columns, rows, keys: TEST_KEY_LABELS });
  return readRows({ cells, columns, rows });
}

/** The first cards of each school, leaving out fusions. */
export const cardsOfEachSchool = (count) =>
  Object.keys(SCHOOLS).flatMap((school) =>
    Object.keys(UPGRADES)
      .filter((id) => UPGRADES[id].schools.join() === school && !UPGRADES[id].fusionOf)
      .slice(0, count),
  );

/** The View of a player with this build, who is offered `cards` if there are any. */
export function viewWith({ build = [], cards = [], coins = 9 }) {
  const state = createRun(OPTIONS);
  const [player] = state.players;
  player.build = build;
  player.shop.coins = coins;
  if (cards.length > 0) player.offer = { kind: 'upgrade', cards, selected: 0 };
  return projectView(state);
}

export const runSceneShowing = (view) =>
  driveScene(createRunScene({ options: OPTIONS, advance() {}, view: () => view }, 0));

export function gameOverAfter(view, summary, career, options) {
  return createGameOverScene({
    runId: 'run',
    options: { ...OPTIONS, rank: 8, ...options },
    summary: {
      ...createMatch(OPTIONS).summary(),
      outcome: 'fell',
      killedBy: 'a Hound',
      ...summary,
    },
    view,
    records: { bestScore: true, bestWave: true },
    notices: [],
    career,
  });
}
