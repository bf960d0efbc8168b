import type { Frame, SceneRequest, Scene } from '@void-gladiator/protocol';
import { createMenu, type MenuEntry } from '@void-gladiator/ui';
import { createDispatcher } from '../actions.ts';
import type { Navigator } from '../navigator.ts';
import { createPrimerScene } from '../primer-scene.ts';

export interface PauseOptions {
  beneath: Frame;
  /** The screen that leaving leads to. */
  home: string;
  restart(): void;
}

export function createPauseScene(options: PauseOptions, navigator: Navigator): Scene {
  const requests: SceneRequest[] = [];
  const entry = (id: string, label: string, ...steps: (() => void)[]): MenuEntry<SceneRequest> => ({
    id,
    label,
    choose(): SceneRequest[] {
      for (const step of steps) step();
      return [];
    },
  });
  const menu = createMenu<SceneRequest>(() => [
    entry('resume', 'Resume', navigator.close),
    entry('restart', 'Restart', options.restart, navigator.close),
    entry('primer', 'How to play', () => navigator.open(createPrimerScene(navigator))),
    { id: 'settings', label: 'Settings', choose: () => [{ type: 'open', screen: 'settings' }] },
    entry('leave', `Back to the ${options.home}`, navigator.closeBoth),
  ]);
  const dispatcher = createDispatcher({
    actions: () => [
      { name: 'resume', keys: ['back', 'cancel'], label: 'Resume', run: navigator.close },
    ],
    otherwise: (command) => requests.push(...menu.handle(command)),
  });

  return {
    inputMode: () => 'menu',
    update({ ui }) {
      ui.forEach(dispatcher.handle);
      return requests.splice(0);
    },
    project: () => ({
      ...options.beneath,
      screen: {
        layout: 'panel',
        title: 'PAUSED',
        blocks: [menu.block()],
        hints: dispatcher.hints(),
      },
    }),
  };
}
