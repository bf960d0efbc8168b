import { hasTerminal } from '@void-gladiator/engine-loop';
import type { BoardPainter } from '@void-gladiator/renderer-ansi';
import type { Appearance } from '../arguments/display.ts';
import { EXIT, Failure } from '../exit.ts';
import { spellOut } from '../reports/spell-out.ts';
import { openSaves } from '../saves.ts';
import { openSettings, speedShare } from '../settings.ts';
import { createDirector, type Opening } from './director.ts';
import { startLoop } from './loop.ts';
import { createRunKeeper } from './run-keeper.ts';
import { openStage } from './stage.ts';

export function startGame(appearance: Appearance, opening: Opening): void {
  if (!hasTerminal()) {
    throw new Failure('the game needs a terminal. Run it with no pipe and no redirection.');
  }
  const saves = openSaves();
  const settings = openSettings(saves.store, appearance.flags);
  const runs = createRunKeeper(saves.store, () => speedShare(settings) < 1);
  let lastWords: string | null = null;
  let boardPainter: BoardPainter = () => [];
  const director = createDirector(opening, {
    saves,
    runs,
    settings,
    redraw: () => loop.redraw(),
    paintBoardsWith: (painter) => (boardPainter = painter),
    quit: () => process.exit(EXIT.success),
    fail(reason) {
      lastWords = `error: ${reason}`;
      process.exit(EXIT.failure);
    },
    sayOnExit: (line) => (lastWords = line),
  });
  const stage = openStage({
    settings,
    store: saves.store,
    paintBoard: (...parts) => boardPainter(...parts),
    onExit() {
      runs.leave();
      director.coop()?.close();
      saves.printNotices();
      if (lastWords !== null) console.error(spellOut(lastWords));
    },
  });
  const loop = startLoop(director, stage);
}
