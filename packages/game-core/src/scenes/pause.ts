import {
  cancelHint,
  confirmHint,
  createMenu,
  type BuildEntry,
  type Input,
  type Request,
  type RunOptions,
  type ScreenView,
} from '@void-gladiator/protocol';
import { isSaved } from '../record-rules.ts';
import { buildBlocks, runText } from './run-text.ts';
import type { ConfirmGuard } from './confirm-guard.ts';
import { rematch } from './rematch.ts';

export interface PauseMenu {
  update(input: Input): Request[];
  project(build: readonly BuildEntry[], edicts: readonly string[]): ScreenView;
}

export function createPauseMenu(
  options: RunOptions,
  guard: ConfirmGuard,
  onResume: () => void,
): PauseMenu {
  function resume(): Request[] {
    onResume();
    return [];
  }
  const quitLabel = isSaved(options) ? 'Save and quit' : 'Quit';
  const menu = createMenu<Request>(() => [
    { id: 'resume', label: 'Resume', choose: resume },
    { id: 'settings', label: 'Settings', choose: () => [{ type: 'open', screen: 'settings' }] },
    { id: 'help', label: 'Help', choose: () => [{ type: 'open', screen: 'help' }] },
    { id: 'restart', label: 'Restart', choose: () => [rematch(options)] },
    { id: 'title', label: 'End the run', choose: () => [{ type: 'finish_run' }] },
    { id: 'quit', label: quitLabel, choose: () => [{ type: 'quit' }] },
  ]);

  return {
    update: (input) =>
      guard.admit(input).flatMap((command): Request[] => {
        if (command.type === 'back' || command.type === 'cancel') return resume();
        return command.type === 'quit' ? [{ type: 'quit' }] : menu.handle(command);
      }),
    project: (build, edicts) => ({
      layout: 'panel',
      title: 'Paused',
      blocks: [
        menu.block(),
        { type: 'gap' },
        ...buildBlocks(build, edicts),
        { type: 'text', text: runText(options), tone: 'dim' },
        { type: 'text', text: `Seed ${options.seed}`, tone: 'dim' },
      ],
      hints: [confirmHint('Choose'), cancelHint('Resume'), { key: '{quit}', label: 'Quit' }],
    }),
  };
}
