import './board.css';
import './board-layouts.css';
import type { BoardView } from '@void-gladiator/protocol';
import { toReadableColor } from '@void-gladiator/renderer-cells';
import type { VNode } from 'preact';
import { usePage } from '../page/page-context.ts';
import { Hints } from '../screens/hints.tsx';
import { BoardCanvas } from './board-canvas.tsx';
import type { BoardPainter } from './board-painter.ts';
import { SidePanel } from './panel/side-panel.tsx';
import { TouchButtons } from './panel/touch-buttons.tsx';
import { useBoardPointer } from './pointer/use-board-pointer.ts';

const SWIPE_TIP = 'Swipe anywhere to move. Tap a tile to see what it is.';

function Header({ board: { title, subtitle, status, color = null } }: { board: BoardView }): VNode {
  const page = usePage();
  const { fillKeys } = page;
  const tint = color === null ? {} : { color: page.color(toReadableColor(color)) };
  return (
    <header class="board-header">
      <h1>{fillKeys(title)}</h1>
      <p class="board-subtitle" style={tint}>
        {fillKeys(subtitle)}
      </p>
      <p class="board-status">{fillKeys(status)}</p>
    </header>
  );
}

/** Until the first move, a touch screen says how to move, as the key hints do on a keyboard. */
function Message({
  board: { message, lastAction, progress, isSearching },
}: {
  board: BoardView;
}): VNode {
  const { fillKeys, device } = usePage();
  const isUntouched = lastAction?.kind === 'start' && progress?.moves === 0;
  const tip = device === 'touch' && isUntouched && message?.tone !== 'gold' ? SWIPE_TIP : '';
  return (
    <div class="board-message" role="status" aria-busy={isSearching}>
      {(message ?? tip) && (
        <p class={`tone-${message?.tone ?? 'dim'}`}>
          {message && fillKeys(message.text)} {tip && <span class="tone-dim">{tip}</span>}
        </p>
      )}
    </div>
  );
}

/** A Proofs board that is being played, edited or previewed. */
export function Board({ board, painter }: { board: BoardView; painter: BoardPainter }): VNode {
  const { device } = usePage();
  const pointerHandlers = useBoardPointer(board, painter);
  return (
    <div
      class="layer board"
      data-editing={board.tools && ''}
      data-searching={board.isSearching}
      {...pointerHandlers}
    >
      <Header board={board} />
      <BoardCanvas board={board} painter={painter} />
      <Message board={board} />
      <SidePanel board={board} />
      <div class="board-footer">
        {device === 'touch' ? <TouchButtons hints={board.hints} /> : <Hints hints={board.hints} />}
      </div>
    </div>
  );
}
