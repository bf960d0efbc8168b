import type { Scene } from '@void-gladiator/protocol';
import { createBook } from '@void-gladiator/ui';
import { enemiesPage } from './enemies.ts';
import { CONTROLS_PAGE, FIGHT_PAGE } from './manual.ts';

/** `met` holds the ids of the enemies to show. The rest stay a surprise. */
export const createHelpScene = (met: readonly string[]): Scene =>
  createBook('Help', [CONTROLS_PAGE, FIGHT_PAGE, enemiesPage(met)]);
