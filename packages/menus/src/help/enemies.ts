import { ENEMIES, enemyKind, LOOKS } from '@void-gladiator/content';
import type { Portrait, SceneRequest } from '@void-gladiator/protocol';
import { createMenu, type Page } from '@void-gladiator/ui';

const STRANGER: Portrait = { look: null, name: 'Not met yet', text: 'It waits in a later wave.' };

function portraitOf(id: string): Portrait {
  const { name, rank, lesson } = enemyKind(id);
  const look = LOOKS.actors[id] ?? null;
  return { look, name: rank === 'common' ? name : `${name} (${rank})`, text: lesson };
}

export function enemiesPage(met: readonly string[]): Page {
  const entries = Object.entries(ENEMIES)
    .filter(([, { partOf }]) => partOf === undefined)
    .map(([id, { name }]) => ({ id, label: met.includes(id) ? name : '?' }));
  const list = createMenu<SceneRequest>(() => entries);
  return {
    label: 'Enemies',
    list,
    blocks() {
      const id = list.selectedId();
      const portrait = met.includes(id) ? portraitOf(id) : STRANGER;
      return [{ ...list.block(), type: 'gallery', portrait }];
    },
  };
}
