import {
  createCoopGameOverScene,
  type CoopGameOverContext,
  type CoopGameOverData,
} from '@void-gladiator/game-core/coop';
import { createNoReplayScene, createReplayViewerScene } from '@void-gladiator/menus';
import type { Scene } from '@void-gladiator/protocol';
import { createRunSource } from '@void-gladiator/replay';
import { withoutRequests } from '@void-gladiator/ui';
import { exportAction } from '../../exports/export-action.ts';
import { createSceneForRun } from '../../replays/try-load-run.ts';
import type { CoopContext } from '../coop-flow.ts';
import type { MatchReplay } from './match-replay.ts';

/** Calls `onClose` in place of closing the scene. */
const withCloseHandler = (scene: Scene, onClose: () => void): Scene => ({
  ...scene,
  update(input) {
    const requests = scene.update(input);
    if (requests.some(({ type }) => type === 'close')) onClose();
    return requests.filter(({ type }) => type !== 'close');
  },
});

/** The viewer offers no race, since starting a run would leave the game. */
const createViewer = ({ load }: MatchReplay, context: CoopContext): Scene =>
  createSceneForRun(
    load,
    (run) =>
      createReplayViewerScene(
        createRunSource(run),
        (playhead) => [exportAction(context, () => run, playhead)],
        'Back',
      ),
    createNoReplayScene,
  );

/**
 * Shows game over. The replay takes its place, and is not opened over it, so that the next match
 * replaces either.
 */
export function showResults(
  result: CoopGameOverData,
  replay: MatchReplay,
  context: CoopContext,
  connection: Pick<CoopGameOverContext, 'connectionStatus' | 'hasGuests'>,
): void {
  const watch = (): void =>
    context.show(withCloseHandler(createViewer(replay, context), () => context.show(gameOver)));
  const gameOver = createCoopGameOverScene(result, {
    replayStatus: replay.status,
    watch: withoutRequests(watch),
    notices: context.notices,
    ...connection,
  });
  context.show(gameOver);
}
