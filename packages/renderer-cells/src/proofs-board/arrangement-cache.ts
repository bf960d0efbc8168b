import type { BoardView } from '@void-gladiator/protocol';
import type { CellCanvas } from '../canvas/canvas.ts';
import { arrangeBoard, hasPalette, type Arrangement } from './arrangement.ts';

const isSameBoard = (a: BoardView, b: BoardView): boolean =>
  a.title === b.title &&
  a.subtitle === b.subtitle &&
  a.width === b.width &&
  a.height === b.height &&
  hasPalette(a) === hasPalette(b);

/**
 * Arranges a board by the first view of it, so nothing moves when a word sinks or a rule forms.
 * That reads every tile, so it is done again only when the board or the window changes.
 */
export function createArrangementCache(): (canvas: CellCanvas, view: BoardView) => Arrangement {
  let cached: { firstView: BoardView; canvasKey: string; arrangement: Arrangement } | null = null;
  return (canvas, view) => {
    const firstView = cached && isSameBoard(cached.firstView, view) ? cached.firstView : view;
    const canvasKey = [canvas.columns, canvas.rows, canvas.colors, canvas.ascii].join();
    if (cached?.firstView !== firstView || cached.canvasKey !== canvasKey)
      cached = { firstView, canvasKey, arrangement: arrangeBoard(canvas, firstView) };
    return cached.arrangement;
  };
}
