import { DEFAULT_RUN } from '@void-gladiator/content';
import {
  createMenu,
  scoreText,
  type Block,
  type Request,
  type Scene,
} from '@void-gladiator/protocol';

interface TitleFacts {
  bestScore: number;
  notices: readonly string[];
}

export function createTitleScene({ bestScore, notices }: TitleFacts): Scene {
  const menu = createMenu<Request>(() => [
    {
      id: 'fight',
      label: 'Fight',
      choose: () => [{ type: 'start_run', options: { ...DEFAULT_RUN, seed: null } }],
    },
    { id: 'quit', label: 'Quit', choose: () => [{ type: 'quit' }] },
  ]);
  return {
    inputMode: () => 'menu',
    update: ({ ui }) =>
      ui.flatMap((command) =>
        command.type === 'quit' ? [{ type: 'quit' }] : menu.handle(command),
      ),
    project: () => ({
      arena: null,
      screen: {
        layout: 'open',
        title: '',
        blocks: [
          { type: 'logo' },
          { type: 'gap' },
          {
            type: 'text',
            text: bestScore > 0 ? `Best score ${scoreText(bestScore)}` : 'The crowd is waiting',
            tone: 'gold',
          },
          { type: 'gap' },
          menu.block(),
          ...notices.map((text): Block => ({ type: 'text', text, tone: 'danger' })),
        ],
        hints: [
          { key: '{up}{left}{down}{right}', label: 'Move' },
          { key: '{dash}', label: 'Dash' },
          { key: '{special}', label: 'Special, choose' },
          { key: '{pause}', label: 'Pause' },
          { key: '{quit}', label: 'Quit' },
        ],
      },
    }),
  };
}
