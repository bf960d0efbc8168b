import type { VNode } from 'preact';
import { Arena } from '../arena/arena.tsx';
import { Timeline } from '../arena/timeline/timeline.tsx';
import type { BoardPainter } from '../board/board-painter.ts';
import { Board } from '../board/board.tsx';
import { TouchControls } from '../input/touch-controls.tsx';
import { addUndoHint } from '../screens/adapt-screen.ts';
import { Screen } from '../screens/screen.tsx';
import { Messages } from './messages.tsx';
import { usePage } from './page-context.ts';
import type { PageProps } from './page-display.tsx';

interface GamePageProps extends PageProps {
  boardPainter: BoardPainter;
}

/** The parts of a Frame, from back to front. Each fills the window. */
export function GamePage({ frame, sceneCount, arenaPainter, boardPainter }: GamePageProps): VNode {
  const { arena, board, screen, playback } = frame;
  const { device } = usePage();
  const isFighting = arena?.showing === 'live' && !playback;
  const isProofWon = board?.progress?.isWon;
  return (
    <div class="page" data-device={device} data-timeline={playback?.timeline ? '' : undefined}>
      <div class="layer" inert={screen !== null}>
        {arena && (
          <Arena
            arena={arena}
            playback={playback}
            painter={arenaPainter}
            isCovered={screen?.layout === 'full'}
          />
        )}
        {isFighting && device === 'touch' && <TouchControls arena={arena} />}
        {board && <Board board={board} painter={boardPainter} />}
      </div>
      {screen && (
        <Screen
          key={sceneCount}
          screen={isProofWon ? addUndoHint(screen) : screen}
          trim={arena?.trim}
          isDocked={isProofWon}
          isReplayed={playback !== undefined}
        />
      )}
      {playback?.timeline && <Timeline timeline={playback.timeline} />}
      <Messages frame={frame} />
    </div>
  );
}
