import type {
  Block,
  Hint,
  SavedRunListing,
  SceneRequest,
  RunOptions,
  Scene,
  View,
} from '@void-gladiator/protocol';
import { createGrid, formatNumber } from '@void-gladiator/ui';
import { titleRows, type Lineup, type TitleEntry } from './title-menu.ts';

/** A fight that goes on behind the menu. */
export interface Backdrop {
  advance(): void;
  view(): View;
}

interface TitleFacts {
  best: { score: number; slowed: boolean } | null;
  /** Whether the player has never been in the arena. */
  isNewcomer: boolean;
  lineup: Lineup;
  /** The last saved first. */
  saved: readonly SavedRunListing[];
  /** Asked each time, since the date can change while the title is up. */
  daily(): RunOptions;
  backdrop: Backdrop;
  notices(): readonly string[];
}

const CONTROLS: Hint[] = [
  { key: '{up}{left}{down}{right}', label: 'Move' },
  { key: '{dash}', label: 'Dash' },
  { key: '{special}', label: 'Special, choose' },
  { key: '{pause}', label: 'Pause' },
  { key: '{quit}', label: 'Quit' },
];

function greeting({ best, isNewcomer }: TitleFacts): string {
  if (best) return `Best score ${formatNumber(best.score)}${best.slowed ? ' (slowed)' : ''}`;
  return isNewcomer ? 'New to the arena? Training takes a minute' : 'The crowd is waiting';
}

/** Notices take the place of the lines about the first entry, so that the menu still fits. */
function footOf(entry: TitleEntry | undefined, facts: TitleFacts): Block[] {
  const notices = facts.notices();
  if (notices.length > 0 && entry?.id === (facts.saved.length > 0 ? 'continue' : 'campaign')) {
    return notices.map((text) => ({ type: 'text', text, tone: 'danger' }));
  }
  const [first = '', second = ''] = entry?.about ?? [];
  return [
    { type: 'line', text: first, tone: 'plain' },
    { type: 'line', text: second, tone: 'dim' },
  ];
}

export function createTitleScene(facts: TitleFacts): Scene {
  let { lineup } = facts;
  function change(next: Lineup): SceneRequest[] {
    lineup = next;
    return [];
  }
  const rows = (): TitleEntry[][] => titleRows(lineup, facts.daily(), facts.saved, change);
  const grid = createGrid(rows);
  const selected = (): TitleEntry | undefined =>
    rows()
      .flat()
      .find(({ id }) => id === grid.selectedId());

  return {
    inputMode: () => 'menu',
    update({ ui }) {
      facts.backdrop.advance();
      return ui.flatMap((command) =>
        command.type === 'quit' ? [{ type: 'quit' }] : grid.handle(command),
      );
    },
    project: () => ({
      arena: { view: facts.backdrop.view(), localPlayer: 0, showing: 'backdrop' },
      screen: {
        layout: 'open',
        title: '',
        blocks: [
          { type: 'logo' },
          { type: 'gap' },
          { type: 'line', text: greeting(facts), tone: 'gold' },
          { type: 'gap' },
          grid.block(),
          { type: 'gap' },
          ...footOf(selected(), facts),
        ],
        hints: CONTROLS,
      },
    }),
  };
}
