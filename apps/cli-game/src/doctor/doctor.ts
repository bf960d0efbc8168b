import { hasTerminal } from '@void-gladiator/engine-loop';
import type { Appearance } from '../arguments/display.ts';
import { alone } from '../game/alone.ts';
import { startLoop } from '../game/loop.ts';
import { openStage } from '../game/stage.ts';
import { openSaves } from '../saves.ts';
import { openSettings } from '../settings.ts';
import { createKeyTester } from './key-tester.ts';
import { doctorReport, type KeyboardPath } from './report.ts';

/** On a terminal the key tester comes first, since only keys can show which path they take. */
export function runDoctor(appearance: Appearance): void {
  const saves = openSaves();
  const settings = openSettings(saves.store, appearance.flags);

  function printReport(path: KeyboardPath): void {
    console.log(doctorReport(appearance, saves, path));
    saves.printNotices();
  }

  if (!hasTerminal()) return printReport('unknown');

  const stage = openStage({
    settings,
    store: saves.store,
    onInput: (text) => tester.receive(text),
    onExit: () => printReport(stage.keyboard.hasReleases() ? 'releases' : 'repeats'),
  });
  const tester = createKeyTester(stage.keyboard);
  startLoop(alone(tester), stage);
}
