import type {
  Block,
  BuildEntry,
  Input,
  SceneRequest,
  RunOptions,
  ScreenView,
} from '@void-gladiator/protocol';
import {
  cancelHint,
  confirmHint,
  createMenu,
  isLeaving,
  escapeBraces,
  type MenuEntry,
  type ConfirmGuard,
} from '@void-gladiator/ui';
import { isSaved } from '../record-rules.ts';
import { buildBlocks, runText } from './run-text.ts';
import { rematch } from './rematch.ts';
import type { Role } from './role.ts';

export interface PauseMenu {
  update(input: Input): SceneRequest[];
  project(build: readonly BuildEntry[], edicts: readonly string[]): ScreenView;
}

interface PausedRun {
  options: RunOptions;
  wave: number;
  role: Role;
}

/** A way out of the run. One with a `question` asks it, and takes a second confirm. */
interface Exit {
  id: string;
  label: string;
  request: SceneRequest;
  question?: string;
}

const QUIT: Exit = { id: 'quit', label: 'Quit', request: { type: 'quit' } };

function exitsOf({ options, wave, role }: PausedRun): Exit[] {
  switch (role.kind) {
    case 'solo': {
      const question = wave > 1 && isSaved(options) ? 'Give up this run?' : undefined;
      return [
        { id: 'restart', label: 'Restart', request: rematch(options), question },
        { id: 'title', label: 'End the run', request: { type: 'finish_run' }, question },
        isSaved(options) ? { ...QUIT, label: 'Save and quit' } : QUIT,
      ];
    }
    case 'host': {
      const question = 'End it for all?';
      return [
        { id: 'title', label: 'End the match', request: { type: 'finish_run' }, question },
        { ...QUIT, question },
      ];
    }
    case 'guest':
      return [{ id: 'title', label: 'Leave the match', request: { type: 'show_title' } }, QUIT];
  }
}

const TITLES: Record<Role['kind'], string> = {
  solo: 'Paused',
  host: 'Paused for everyone',
  guest: 'Menu · only the host can pause',
};

export function createPauseMenu(
  run: PausedRun,
  guard: ConfirmGuard,
  onResume: () => void,
): PauseMenu {
  let asked: string | null = null;

  function resume(): SceneRequest[] {
    onResume();
    return [];
  }

  function exitEntry({ id, label, request, question }: Exit): MenuEntry<SceneRequest> {
    function choose(): SceneRequest[] {
      const isSure = asked === id || question === undefined;
      asked = id;
      return isSure ? [request] : [];
    }
    return { id, label: asked === id ? (question ?? label) : label, choose };
  }

  const menu = createMenu<SceneRequest>(() => [
    { id: 'resume', label: 'Resume', choose: resume },
    { id: 'settings', label: 'Settings', choose: () => [{ type: 'open', screen: 'settings' }] },
    { id: 'help', label: 'Help', choose: () => [{ type: 'open', screen: 'help' }] },
    ...exitsOf(run).map(exitEntry),
  ]);

  const about: Block[] = [
    { type: 'text', text: runText(run.options), tone: 'dim' },
    { type: 'text', text: `Seed ${escapeBraces(run.options.seed)}`, tone: 'dim' },
  ];

  return {
    update: (input) =>
      guard.admit(input).flatMap((command): SceneRequest[] => {
        if (command.type === 'step') asked = null;
        if (isLeaving(command)) return resume();
        return menu.handle(command.type === 'quit' ? { type: 'click', region: QUIT.id } : command);
      }),
    project: (build, edicts) => ({
      layout: 'panel',
      title: TITLES[run.role.kind],
      blocks: [menu.block(), { type: 'gap' }, ...buildBlocks(build, edicts), ...about],
      hints: [confirmHint('Choose'), cancelHint('Resume'), { key: '{quit}', label: 'Quit' }],
    }),
  };
}
