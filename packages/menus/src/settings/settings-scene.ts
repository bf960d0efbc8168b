import type { LiveSettings, Scene } from '@void-gladiator/protocol';
import { asKeyPress, isLeaving } from '@void-gladiator/ui';
import { createMainPage } from './main-page.ts';
import { BACK, type Page } from './page.ts';

export function createSettingsScene(settings: LiveSettings): Scene {
  const main = createMainPage(settings);
  const opened: Page[] = [];
  const page = (): Page => opened.at(-1) ?? main;

  return {
    inputMode: () => page().inputMode,
    update({ ui }) {
      for (const command of ui.map(asKeyPress)) {
        for (const turn of isLeaving(command) ? BACK : page().handle(command)) {
          if (turn.type === 'open') opened.push(turn.page);
          else if (opened.pop() === undefined) return [{ type: 'close' }];
        }
      }
      return [];
    },
    project: () => ({ arena: null, screen: page().project() }),
  };
}
