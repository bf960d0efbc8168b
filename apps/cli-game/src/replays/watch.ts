import { hasTerminal } from '@void-gladiator/engine-loop';
import { createReplayScene } from '@void-gladiator/menus';
import type { Appearance } from '../arguments/display.ts';
import { Failure } from '../exit.ts';
import { alone } from '../game/alone.ts';
import { startLoop } from '../game/loop.ts';
import { openStage } from '../game/stage.ts';
import { openSaves } from '../saves.ts';
import { openSettings } from '../settings.ts';
import { loadLatestRun, loadReel } from './load.ts';

/** The viewer alone: leaving it ends the program. With no file, it shows the latest run. */
export function watchReplay(file: string | undefined, appearance: Appearance): void {
  const saves = openSaves();
  const { store } = saves;
  const scene = createReplayScene(file === undefined ? loadLatestRun(store) : loadReel(file));
  if (!hasTerminal()) {
    throw new Failure('the viewer needs a terminal. The export command writes a file instead.');
  }
  const settings = openSettings(store, appearance.flags);
  const stage = openStage({ settings, store, onExit: saves.printNotices });
  startLoop(alone(scene), stage);
}
