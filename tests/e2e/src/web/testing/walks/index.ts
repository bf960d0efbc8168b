// Walks that together reach every screen. Each calls `look(name, title)` at each screen, where
// `title` is the screen's, or `null` for a fight, a replay or a board.
import { SAVED_RUN } from '../stored-runs.ts';
import { walkCustomPack } from './custom-pack-walks.ts';
import { DAILY_TRIES, walkDaily } from './daily-walks.ts';
import { ALL_BUT_SAY_SO_WON, walkHints } from './hint-walks.ts';
import { walkVictory, WON_RUN } from './late-run-walks.ts';
import { walkMenus } from './menu-walks.ts';
import { walkProofs } from './proof-walks.ts';
import { walkRace } from './race-walks.ts';
import { walkDefeat, walkRun, walkTraining } from './run-walks.ts';
import {
  RECORDS,
  TWO_SAVED_RUNS,
  walkFiles,
  walkNotice,
  walkTwoTabs,
} from './stored-data-walks.ts';
import { HARD_DRAFT, walkSolver, walkWorkshop } from './workshop-walks.ts';

/** Each has a name, its steps, and any files that are stored before it starts. */
export const SCREEN_WALKS = [
  ['the menus', walkMenus],
  ['a run', walkRun],
  ['a defeat', walkDefeat],
  ['the Daily', walkDaily, DAILY_TRIES],
  ['a race', walkRace],
  ['Training', walkTraining],
  ['a victory', walkVictory, WON_RUN],
  ['files', walkFiles, RECORDS],
  ['two tabs', walkTwoTabs, SAVED_RUN],
  ['a discard and a notice', walkNotice, TWO_SAVED_RUNS],
  ['Proofs', walkProofs],
  ['hints and a finished world', walkHints, ALL_BUT_SAY_SO_WON],
  ['a pack with its own words', walkCustomPack],
  ['the Workshop', walkWorkshop],
  ['the solver', walkSolver, HARD_DRAFT],
];
