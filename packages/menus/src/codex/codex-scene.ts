import { EDICTS, SCHOOLS } from '@void-gladiator/content';
import type { Scene } from '@void-gladiator/protocol';
import { createTabbedScreen } from '@void-gladiator/ui';
import { listCardItems, listFusionItems } from './card-items.ts';
import { createFeatsTab, createTotalsTab } from './career-tabs.ts';
import type { CodexProgress } from './codex-progress.ts';
import { listEnemyItems, listGladiatorItems } from './fighter-items.ts';
import { createGalleryTab, createGroupedGalleryTab } from './gallery-tab.ts';
import { edictItem, listRankItems } from './modifier-items.ts';
import { schoolItem } from './school-items.ts';

/** All of the game's content, with the player's progress. The tabs just fit in 80 columns. */
export const createCodexScene = (progress: CodexProgress): Scene =>
  createTabbedScreen(
    'Codex',
    [
      createGalleryTab(
        'Schools',
        Object.keys(SCHOOLS).map((id) => schoolItem(id)),
      ),
      createGroupedGalleryTab('Cards', listCardItems(progress), 'Next school'),
      createGalleryTab('Fusions', listFusionItems()),
      createGalleryTab('Gladiators', listGladiatorItems(progress)),
      createGroupedGalleryTab('Enemies', listEnemyItems(progress), 'Enemies, elites, bosses'),
      createGalleryTab('Edicts', Object.values(EDICTS).map(edictItem)),
      createGalleryTab('Ranks', listRankItems(progress)),
      createFeatsTab(progress),
      createTotalsTab(progress),
    ],
    'large_page',
  );
