import type { Frame, Scene, SceneRequest } from '@void-gladiator/protocol';
import { closeScene, createMenu, createScreenScene, pushScene } from '@void-gladiator/ui';
import { createHowToPlayScene } from '../how-to-play/how-to-play-scene.ts';

export interface ProofPauseOptions {
  /** The proof's last frame, which stays visible behind the menu. */
  backdrop: Frame;
  /** The name of the screen that leaving the proof returns to. */
  parentName: string;
  restart(): void;
  /** The requests that close the proof, once this menu has closed. */
  leave(): SceneRequest[];
}

export function createProofPauseScene(options: ProofPauseOptions): Scene {
  const { backdrop, parentName, restart, leave } = options;

  function restartAndResume(): SceneRequest[] {
    restart();
    return closeScene();
  }

  const closeAndLeave = (): SceneRequest[] => [...closeScene(), ...leave()];
  const menu = createMenu(() => [
    { id: 'resume', label: 'Resume', choose: closeScene },
    { id: 'restart', label: 'Restart', choose: restartAndResume },
    { id: 'help', label: 'How to play', choose: () => pushScene(createHowToPlayScene()) },
    { id: 'settings', label: 'Settings', choose: () => [{ type: 'open', screen: 'settings' }] },
    { id: 'leave', label: `Back to the ${parentName}`, choose: closeAndLeave },
  ]);
  const panel = createScreenScene({
    actions: () => [{ name: 'resume', keys: ['back', 'cancel'], label: 'Resume', run: closeScene }],
    handleOtherCommand: menu.handle,
    content: () => ({ layout: 'panel', title: 'PAUSED', blocks: [menu.block()] }),
  });

  return {
    inputMode: panel.inputMode,
    update: panel.update,
    project: () => ({ ...backdrop, screen: panel.project().screen }),
  };
}
