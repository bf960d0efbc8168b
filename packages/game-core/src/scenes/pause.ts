import {
  createMenu,
  type BuildEntry,
  type Input,
  type Request,
  type RunOptions,
  type ScreenView,
} from '@void-gladiator/protocol';
import { buildText } from './build-text.ts';
import type { ConfirmGuard } from './confirm-guard.ts';

export interface PauseMenu {
  update(input: Input): Request[];
  project(build: readonly BuildEntry[]): ScreenView;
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
  const menu = createMenu<Request>(() => [
    { id: 'resume', label: 'Resume', choose: resume },
    {
      id: 'restart',
      label: 'Restart',
      choose: () => [{ type: 'start_run', options: { ...options, seed: null } }],
    },
    { id: 'title', label: 'End the run', choose: () => [{ type: 'finish_run' }] },
    { id: 'quit', label: 'Quit', choose: () => [{ type: 'quit' }] },
  ]);

  return {
    update: (input) =>
      guard.admit(input).flatMap((command): Request[] => {
        if (command.type === 'back' || command.type === 'cancel') return resume();
        return command.type === 'quit' ? [{ type: 'quit' }] : menu.handle(command);
      }),
    project: (build) => ({
      layout: 'panel',
      title: 'Paused',
      blocks: [
        menu.block(),
        { type: 'gap' },
        { type: 'text', text: buildText(build), tone: 'plain' },
        { type: 'text', text: `Seed ${options.seed}`, tone: 'dim' },
      ],
      hints: [
        { key: '{special}', label: 'Choose' },
        { key: '{dash}', label: 'Resume' },
        { key: '{quit}', label: 'Quit' },
      ],
    }),
  };
}
