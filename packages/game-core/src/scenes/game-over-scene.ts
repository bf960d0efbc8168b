import type { GameMode, Scene } from '@void-gladiator/protocol';
import {
  backAction,
  confirmAction,
  createConfirmGuard,
  createScreenScene,
  type ActionsAndHints,
  type ScreenAction,
} from '@void-gladiator/ui';
import { createGameOverPanel, type GameOverData } from './game-over-summary.ts';
import { createHeldKeyFilter } from './held-key-filter.ts';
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
  const title = backAction('Title', () => [{ type: 'show_title' }]);
  if (runId === null) return [confirmAction('Lobby', () => [{ type: 'show_lobby' }]), title];
  return [
    restartAction(result),
    { name: 'watch', keys: ['up'], label: 'Watch', run: () => [{ type: 'watch', runId }] },
    ...replayActions,
    title,
  ];
}

/** `replayActions` follow Watch. */
export function createGameOverScene(
  result: GameOverData,
  replayActions: ActionsAndHints = [],
): Scene {
  const { view, localPlayer = 0 } = result;
  const content = createGameOverPanel(result);
  const panel = createScreenScene({
    actions: () => actionsFor(result, replayActions),
    content: () => content,
  });
  // A pad's dash and fire buttons are also those of letters.
  const guard = createConfirmGuard(['key']);
  // The up key may still be held from the fight, and must not open the replay then.
  const dropHeldUp = createHeldKeyFilter('up');

  return {
    inputMode: panel.inputMode,
    update(input) {
      const ui = dropHeldUp(guard.filter(input), guard.isLocked());
      return panel.update({ ...input, ui });
    },
    project: () => ({ ...panel.project(), arena: { view, localPlayer, showing: 'dimmed' } }),
  };
}
