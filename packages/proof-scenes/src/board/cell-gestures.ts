// Turns mouse commands over a board into gestures on its cells.
import { parseCellRegion, type BoardCell, type UiCommand } from '@void-gladiator/protocol';

/** A `drag` is reported for each cell that the mouse crosses after a `click` on the board. */
export type CellGesture = 'hover' | 'click' | 'drag' | 'right_click';

export interface CellGestureTracker {
  /** Call it with every command. Returns whether the command was a mouse event on a board cell. */
  handle(command: UiCommand): boolean;
}

/** The cells on the line after `from`, up to and including `to`. A fast mouse skips cells. */
function cellsAlongLine(from: BoardCell, to: BoardCell): BoardCell[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length }, (_, index) => ({
    x: Math.round(from.x + ((to.x - from.x) * (index + 1)) / length),
    y: Math.round(from.y + ((to.y - from.y) * (index + 1)) / length),
  }));
}

export function createCellGestureTracker(
  onGesture: (gesture: CellGesture, cell: BoardCell) => void,
): CellGestureTracker {
  /** The last cell of the drag in progress, or `null` if no drag began on the board. */
  let dragCell: BoardCell | null = null;

  function report(gesture: CellGesture, cell: BoardCell): void {
    const dragged = dragCell ? cellsAlongLine(dragCell, cell) : [];
    for (const each of gesture === 'drag' ? dragged : [cell]) onGesture(gesture, each);
    dragCell = gesture === 'click' || (gesture === 'drag' && dragCell) ? cell : null;
  }

  return {
    handle(command) {
      if (!('region' in command)) return false;
      const cell = parseCellRegion(command.region);
      if (cell) report(command.type, cell);
      else if (command.type !== 'drag') dragCell = null;
      return cell !== null;
    },
  };
}
