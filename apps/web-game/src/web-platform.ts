import type { Platform } from '@void-gladiator/client';
import type { Storage } from '@void-gladiator/persistence';
import { SETTING_NAMES, type SettingName } from '@void-gladiator/protocol';
import { v4 as randomUuid } from 'uuid';
import { browserClock } from './browser-clock.ts';
import { BROWSER_WORDING } from './browser-wording.ts';
import { findServingHost } from './coop/serving-host.ts';
import { browserFiles } from './files/browser-files.ts';
import { createDownload } from './files/download-file.ts';
import { exposeGameText } from './game-text.ts';
import { openPageInput, type PageInput } from './input/page-input.ts';
import { browserClipboard } from './links/browser-clipboard.ts';
import { browserLinks } from './links/browser-links.ts';
import { createFrameBudget } from './page/frame-budget.ts';
import { createGameDisplay } from './page/game-display.tsx';
import { readPreferredSettings } from './page/preferred-settings.ts';
import type { RunningGame } from './running-game.ts';
import { withTextScrolling } from './screens/text-scrolling.ts';
import { createWebSpeaker } from './sound/web-speaker.ts';

const TERMINAL_SETTINGS: readonly SettingName[] = [
  'mouse',
  'glide',
  'graphics',
  'glyphs',
  'colors',
];

type OpenedDevices = Omit<RunningGame, 'services' | 'storage'>;

interface WebPlatform extends Platform {
  /** Call it only after `openDevices`. */
  opened(): OpenedDevices;
}

/** The `Platform` of a browser. */
export function createWebPlatform(storage: Storage): WebPlatform {
  let opened: OpenedDevices | null = null;
  let pageInput: PageInput | null = null;
  const budget = createFrameBudget(browserClock);
  const servingHost = findServingHost();
  return {
    clock: budget.clock,
    now: () => new Date(),
    freshId: () => randomUuid(),
    storage,
    // A page has no paths. Its files come from the picker, or from a drop.
    readFile: (name) => ({ name, kind: 'missing' }),
    loadReplayPlayer: async () => (await import('virtual:replay-player')).default,
    createExportFile: createDownload,
    files: browserFiles,
    links: browserLinks,
    clipboard: browserClipboard,
    servingHost,
    settingNames: SETTING_NAMES.filter((name) => !TERMINAL_SETTINGS.includes(name)),
    settingOverrides: readPreferredSettings(),
    fixedSettings: { mouse: true },
    inputDevice: () => pageInput?.device() ?? 'keyboard',
    wording: BROWSER_WORDING,
    titleEntries: servingHost ? ['coop'] : [],
    isRemote: false,
    openDevices(client) {
      const input = openPageInput(client, (x, y) => display.arenaPointAt(x, y));
      const display = createGameDisplay(client, input, budget);
      pageInput = input;
      exposeGameText(display.frame);
      opened = { client, sendEvent: input.send, frame: display.frame, onFrame: display.onFrame };
      // It loads with the page, since the server may be gone, or on a new release, by the first gesture.
      const mixer = new Worker(new URL('./sound/mixer-worker.ts', import.meta.url), {
        type: 'module',
      });
      return { input: withTextScrolling(input), display, speaker: createWebSpeaker(client, mixer) };
    },
    opened() {
      if (opened === null) throw new Error('The devices are not open.');
      return opened;
    },
    // A page cannot close itself.
    quit: () => opened?.client.request({ type: 'show_title' }),
  };
}
