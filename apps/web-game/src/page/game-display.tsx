import type { ClientHandle } from '@void-gladiator/client';
import { createBoardPainter } from '../board/board-painter.ts';
import type { PageInput } from '../input/page-input.ts';
import type { FrameBudget } from './frame-budget.ts';
import { GamePage } from './game-page.tsx';
import { createPageDisplay, type PageDisplay } from './page-display.tsx';

/** The display of the whole game, which has the boards of Proofs as well as the arena. */
export function createGameDisplay(
  client: ClientHandle,
  input: PageInput,
  budget: FrameBudget,
): PageDisplay {
  const boardPainter = createBoardPainter(client.settings);
  const display = createPageDisplay(client, input, budget, (props) => (
    <GamePage {...props} boardPainter={boardPainter} />
  ));
  display.onFrame(() => boardPainter.advance(display.frame()));
  return display;
}
