import {
  DEFAULT_RUN,
  DIFFICULTIES,
  difficultyKind,
  gladiatorKind,
  GLADIATORS,
  MODES,
} from '@void-gladiator/content';
import type { SavedRunListing, GameMode, SceneRequest, RunOptions } from '@void-gladiator/protocol';
import { cycle, type MenuEntry } from '@void-gladiator/ui';
import { contestCells, obstacleTo, progressText } from '@void-gladiator/menus';

/** Who fights, and how hard it is. */
export interface Lineup {
  gladiator: string;
  difficulty: string;
}

export interface TitleEntry extends MenuEntry<SceneRequest> {
  /** Up to two lines, shown while it is selected. */
  about: string[];
}

type Screen = Extract<SceneRequest, { type: 'open' }>['screen'];

function modeEntry(mode: GameMode, { gladiator, difficulty }: Lineup): TitleEntry {
  const options = { ...DEFAULT_RUN, mode, difficulty, gladiators: [gladiator], seed: null };
  return {
    id: mode,
    label: MODES[mode].name,
    about: [MODES[mode].text],
    choose: () => [{ type: 'start_run', options }],
  };
}

const dailyEntry = (options: RunOptions): TitleEntry => ({
  id: 'daily',
  label: MODES.daily.name,
  about: [
    MODES.daily.text,
    `Today: ${options.gladiators.map((id) => gladiatorKind(id).name).join(', ')}`,
  ],
  choose: () => [{ type: 'start_run', options }],
});

const COOP: TitleEntry = {
  id: 'coop',
  label: 'Co-op',
  about: ['Two to four gladiators in one arena, over your local network'],
  choose: () => [{ type: 'open_coop' }],
};

const PROOFS: TitleEntry = {
  id: 'proofs',
  label: 'Proofs',
  about: ['A puzzle of words on a board: push them, and the rules change'],
  choose: () => [{ type: 'open_proofs' }],
};

function lineupRows(lineup: Lineup, change: (next: Lineup) => SceneRequest[]): TitleEntry[][] {
  const { name, text, special } = gladiatorKind(lineup.gladiator);
  const difficulty = difficultyKind(lineup.difficulty);
  const who: TitleEntry = {
    id: 'gladiator',
    label: 'Gladiator',
    value: name,
    about: [text, `${special.name}: ${special.text}`],
    adjust: (by) =>
      change({ ...lineup, gladiator: cycle(Object.keys(GLADIATORS), lineup.gladiator, by) }),
  };
  const howHard: TitleEntry = {
    id: 'difficulty',
    label: 'Difficulty',
    value: difficulty.name,
    about: [difficulty.text],
    adjust: (by) =>
      change({
        ...lineup,
        difficulty: cycle(Object.keys(DIFFICULTIES), lineup.difficulty, by),
      }),
  };
  return [[who], [howHard]];
}

const screenEntry = (screen: Screen, label: string, about: string): TitleEntry => ({
  id: screen,
  label,
  about: [about],
  choose: () => [{ type: 'open', screen }],
});

/** A lone run is continued at once. Several are listed, as is one that cannot be continued. */
function continueEntry(latest: SavedRunListing, count: number): TitleEntry {
  const isDirect = count === 1 && obstacleTo(latest) === null;
  const request: SceneRequest = isDirect
    ? { type: 'continue_run', id: latest.id }
    : { type: 'open', screen: 'saved_runs' };
  return {
    id: 'continue',
    label: 'Continue',
    about:
      count === 1
        ? [progressText(latest), contestCells(latest).join(' · ')]
        : [`${count} saved runs`, `Latest: ${progressText(latest)}`],
    choose: () => [request],
  };
}

/** At the smallest window there is room for these rows, and for five entries in each. */
export const titleRows = (
  lineup: Lineup,
  daily: RunOptions,
  saved: readonly SavedRunListing[],
  change: (next: Lineup) => SceneRequest[],
): TitleEntry[][] => [
  ...saved.slice(0, 1).map((latest) => [continueEntry(latest, saved.length)]),
  [{ ...modeEntry('campaign', lineup), label: 'Fight' }],
  ...lineupRows(lineup, change),
  [],
  [dailyEntry(daily), modeEntry('blitz', lineup), modeEntry('training', lineup), PROOFS, COOP],
  [
    screenEntry('records', 'Records', 'Your bests, and your latest runs'),
    screenEntry('help', 'Help', 'The controls, the fight, and the enemies you have met'),
    screenEntry('settings', 'Settings', 'Keys, mouse, colours and speed'),
    { id: 'quit', label: 'Quit', about: [], choose: () => [{ type: 'quit' }] },
  ],
];
