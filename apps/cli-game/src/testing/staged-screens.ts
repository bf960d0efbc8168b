// Puts the title and the screens of a run into set situations, and reads what a window shows of them.
import { createServices } from '@void-gladiator/client';
import { createTitleFromStore } from '@void-gladiator/client/internals';
import { createMemoryPlatform } from '@void-gladiator/client/testing';
import { DEFAULT_RUN, LOOKS, SCHOOLS, UPGRADES } from '@void-gladiator/content';
import { PIXEL_ART } from '@void-gladiator/content/pixel-art';
import { createGameOverScene, createMatch, createRunScene } from '@void-gladiator/game-core';
import { createRun, projectView } from '@void-gladiator/game-core/internals';
import { createCellRenderer } from '@void-gladiator/renderer-cells';
import { readRows, TEST_KEY_LABELS } from '@void-gladiator/renderer-cells/testing';
import { driveScene } from '@void-gladiator/ui/testing';

const OPTIONS = { ...DEFAULT_RUN, seed: 'amber-lion-42' };
const renderer = createCellRenderer(LOOKS, PIXEL_ART);

const PLAIN_DISPLAY = { colors: 'none', glyphs: 'unicode', motion: 'full', effects: 'full' };

/** The cells are valid until the next call. */
export function paintCells(frame, display) {
  renderer.advance(frame);
  return renderer.paint({ ...PLAIN_DISPLAY, graphics: 'auto', keys: TEST_KEY_LABELS, ...display });
}

export function paintRows(frame, columns = 80, rows = 24, display = {}) {
  return readRows({ cells: paintCells(frame, { ...display, columns, rows }), columns, rows });
}

/** The id of the clickable item that was last painted in a cell. */
export const { regionAt } = renderer;

/** The title of a new career, with the keys on the gladiator, who has been changed `steps` times. */
export function titleChoosing(steps) {
  const services = createServices(createMemoryPlatform());
  const title = driveScene(createTitleFromStore(services, DEFAULT_RUN));
  title.step('down');
  for (let step = 0; step < steps; step++) title.step('right');
  return title;
}

/** The first cards of each school, leaving out fusions. */
export const cardsOfEachSchool = (count) =>
  Object.keys(SCHOOLS).flatMap((school) =>
    Object.keys(UPGRADES)
      .filter((id) => UPGRADES[id].schools.join() === school && !UPGRADES[id].fusionOf)
      .slice(0, count),
  );

/** The View of a player with this build, who is offered `cards` of this `kind` if there are any. */
export function viewWith({ build = [], cards = [], coins = 9, kind = 'upgrade' }) {
  const state = createRun(OPTIONS);
  const [player] = state.players;
  player.build = build;
  player.shop.coins = coins;
  if (cards.length > 0) player.offer = { kind, cards, selected: 0 };
  return projectView(state);
}

export const runSceneShowing = (view) =>
  driveScene(createRunScene({ options: OPTIONS, advance() {}, view: () => view }, 0));

export function gameOverAfter(view, summary, career, options, changes = {}) {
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
    ...changes,
  });
}
