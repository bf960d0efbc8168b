import { ENEMIES, getEnemyKind, LOOKS } from '@void-gladiator/content';
import type { GalleryPortrait } from '@void-gladiator/protocol';
import { createMenu, type Tab } from '@void-gladiator/ui';

const UNMET_ENEMY: GalleryPortrait = {
  look: null,
  name: 'Not met yet',
  text: 'It waits in a later wave.',
};

function portraitOf(id: string): GalleryPortrait {
  const { name, rank, tip } = getEnemyKind(id);
  const look = LOOKS.actors[id] ?? null;
  return { look, name: rank === 'common' ? name : `${name} (${rank})`, text: tip };
}

/** Lists every enemy. Those whose ids are not in `met` are shown as `?`. */
export function createEnemiesTab(met: readonly string[]): Tab {
  const entries = Object.entries(ENEMIES)
    .filter(([, { partOf }]) => partOf === undefined)
    .map(([id, { name }]) => ({ id, label: met.includes(id) ? name : '?' }));
  const list = createMenu(() => entries);
  return {
    label: 'Enemies',
    list,
    blocks() {
      const id = list.selectedId();
      const portrait = met.includes(id) ? portraitOf(id) : UNMET_ENEMY;
      return [{ ...list.block(), type: 'gallery', portrait }];
    },
  };
}
