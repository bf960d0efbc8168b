import type { VNode } from 'preact';
import { Arena } from '../arena/arena.tsx';
import { Timeline } from '../arena/timeline/timeline.tsx';
import { Messages } from '../page/messages.tsx';
import { usePage } from '../page/page-context.ts';
import type { PageProps } from '../page/page-display.tsx';
import { Screen } from '../screens/screen.tsx';
import type { RunDescription } from './describe-run.ts';
import { MuteButton } from './mute-button.tsx';
import { StartCard } from './start-card.tsx';

interface ReplayPageProps extends PageProps {
  run: RunDescription;
}

/** The parts of a replay's Frame, from back to front. Without a timeline, the start card shows. */
export function ReplayPage({ frame, sceneCount, arenaPainter, run }: ReplayPageProps): VNode {
  const { arena, screen, playback } = frame;
  const timeline = playback?.timeline;
  return (
    <div class="page" data-device={usePage().device} data-timeline={timeline ? '' : undefined}>
      <div class="layer" inert={screen !== null || !timeline}>
        {arena && (
          <Arena
            // The start card may move the floor, and only a new arena measures its place again.
            key={sceneCount}
            arena={arena}
            playback={playback}
            painter={arenaPainter}
            isCovered={screen?.layout === 'full'}
          />
        )}
      </div>
      {screen && <Screen key={sceneCount} screen={screen} trim={undefined} isReplayed />}
      {timeline ? (
        <Timeline timeline={timeline}>
          <MuteButton />
        </Timeline>
      ) : (
        <StartCard run={run} />
      )}
      <Messages frame={frame} />
    </div>
  );
}
