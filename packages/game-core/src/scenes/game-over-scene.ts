import type { GameMode, Scene } from '@void-gladiator/protocol';
import {
  backAction,
  confirmAction,
  type ActionsAndHints,
  type ScreenAction,
} from '@void-gladiator/ui';
import { createAfterFightScene } from './after-fight-scene.ts';
import { createGameOverPanel, type GameOverData } from './game-over-summary.ts';
import { restartRequest } from './restart-request.ts';

const RESTART_LABELS: Record<GameMode, string> = {
  campaign: 'Fight again',
  daily: 'Retry',
  blitz: 'Fight again',
  training: 'Train again',
};

function restartAction({ options, summary, isRetryLate }: GameOverData): ScreenAction {
  const label = RESTART_LABELS[options.mode] + (isRetryLate?.() ? ' (late)' : '');
  return options.mode === 'training' && summary.outcome === 'won'
    ? confirmAction('Campaign', () => [restartRequest({ ...options, mode: 'campaign' })])
    : confirmAction(label, () => [restartRequest(options)]);
}

function actionsFor(result: GameOverData, replayActions: ActionsAndHints): ActionsAndHints {
  const { runId } = result;
  return [
    restartAction(result),
    { name: 'watch', keys: ['up'], label: 'Watch', run: () => [{ type: 'watch', runId }] },
    ...replayActions,
    backAction('Title', () => [{ type: 'show_title' }]),
  ];
}

/** `replayActions` follow Watch. */
export function createGameOverScene(
  result: GameOverData,
  replayActions: ActionsAndHints = [],
): Scene {
  const content = createGameOverPanel(result);
  return createAfterFightScene(result, {
    actions: () => actionsFor(result, replayActions),
    content: () => content,
  });
}
