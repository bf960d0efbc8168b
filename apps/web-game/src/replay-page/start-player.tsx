import { startGameLoop } from '@void-gladiator/client/loop';
import { createKeyboard } from '@void-gladiator/input';
import { DEFAULT_SETTINGS, type LiveSettings, type Settings } from '@void-gladiator/protocol';
import { createRunSource, type RecordedRun } from '@void-gladiator/replay';
import { browserClock } from '../browser-clock.ts';
import { BROWSER_WORDING } from '../browser-wording.ts';
import { downloadFile } from '../files/download-file.ts';
import { exposeGameText } from '../game-text.ts';
import { openPageInput } from '../input/page-input.ts';
import { createFrameBudget } from '../page/frame-budget.ts';
import { createPageDisplay } from '../page/page-display.tsx';
import { readPreferredSettings } from '../page/preferred-settings.ts';
import { createWebSpeaker } from '../sound/web-speaker.ts';
import { describeRun } from './describe-run.ts';
import { createPlayerRouter } from './player-router.ts';
import { ReplayPage } from './replay-page.tsx';

/** The built `sound/mixer-worker.ts`, which the build puts here. */
declare const MIXER_SCRIPT: string;

const startMixer = (): Worker =>
  new Worker(URL.createObjectURL(new Blob([MIXER_SCRIPT], { type: 'text/javascript' })));

/** The page stores nothing, so muting lasts until it closes. */
function createUnstoredSettings(): LiveSettings {
  let current: Settings = { ...DEFAULT_SETTINGS, ...readPreferredSettings(), mouse: true };
  return { current: () => current, change: (next) => void (current = next) };
}

/** Runs the game's own loop and devices over the start card and the viewer. `file` is the run's `.vgr`. */
export function startPlayer(run: RecordedRun, file: Uint8Array): void {
  const source = createRunSource(run);
  const description = describeRun(run, source);
  const settings = createUnstoredSettings();
  const client = { settings: settings.current, keyboard: createKeyboard() };
  const budget = createFrameBudget(browserClock);
  const input = openPageInput(client, (x, y) => display.arenaPointAt(x, y));
  const display = createPageDisplay(client, input, budget, (props) => (
    <ReplayPage {...props} run={description} />
  ));
  exposeGameText(display.frame);
  document.querySelector('.page-message')?.remove();

  startGameLoop({
    router: createPlayerRouter(source, settings, () => downloadFile(description.fileName, file)),
    devices: { input, display, speaker: createWebSpeaker(client, startMixer()) },
    settings,
    notices: () => [],
    decorate: (frame) => frame,
    clock: budget.clock,
    isRemote: false,
    noSoundMessage: BROWSER_WORDING.noSound,
  });
}
