import {
  cancelHint,
  confirmHint,
  createMenu,
  type BuildEntry,
  type Input,
  type MenuEntry,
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
  wave: number,
  guard: ConfirmGuard,
  onResume: () => void,
): PauseMenu {
  function resume(): Request[] {
    onResume();
    return [];
  }
  /** Giving up a saved run that has come some way takes a second confirm. */
  let asked: string | null = null;
  function givingUp(id: string, label: string, request: Request): MenuEntry<Request> {
    function choose(): Request[] {
      const isSure = asked === id || wave === 1 || !isSaved(options);
      asked = id;
      return isSure ? [request] : [];
    }
    return { id, label: asked === id ? 'Give up this run?' : label, choose };
  }

  const quitLabel = isSaved(options) ? 'Save and quit' : 'Quit';
  const menu = createMenu<Request>(() => [
    { id: 'resume', label: 'Resume', choose: resume },
    { id: 'settings', label: 'Settings', choose: () => [{ type: 'open', screen: 'settings' }] },
    { id: 'help', label: 'Help', choose: () => [{ type: 'open', screen: 'help' }] },
    givingUp('restart', 'Restart', rematch(options)),
    givingUp('title', 'End the run', { type: 'finish_run' }),
    { id: 'quit', label: quitLabel, choose: () => [{ type: 'quit' }] },
  ]);

  return {
    update: (input) =>
      guard.admit(input).flatMap((command): Request[] => {
        if (command.type === 'step') asked = null;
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
