import type { TitleEntry } from '@void-gladiator/game-core';
import type { OptionalTitleEntry } from '../platform.ts';
import { listSavedRuns } from '../runs/list-saved-runs.ts';
import type { Services } from '../services.ts';
import { createDailyEntry } from './daily-entry.ts';
import { continueEntry, modeEntry, type RunSetup } from './run-entries.ts';
import { difficultySelector, gladiatorSelector, rankSelector } from './setup-selectors.ts';

const PROOFS: TitleEntry = {
  id: 'proofs',
  label: 'Proofs',
  caption: 'A puzzle of words',
  description: ['A puzzle of words on a board: push them, and the rules change'],
  choose: () => [{ type: 'open_proofs' }],
};

const OPTIONAL_ENTRIES: Record<OptionalTitleEntry, TitleEntry> = {
  coop: {
    id: 'coop',
    label: 'Co-op',
    description: ['Two to four gladiators in one arena, over your local network'],
    choose: () => [{ type: 'open_coop' }],
  },
  quit: { id: 'quit', label: 'Quit', description: [], choose: () => [{ type: 'quit' }] },
};

/** The entries that open a screen over the title. */
const screenEntries = (services: Services): TitleEntry[] => [
  {
    id: 'records',
    label: 'Records',
    caption: 'Bests, replays',
    description: ['Your bests, your latest runs, and the Daily’s calendar'],
    choose: () => [
      {
        type: 'push_loaded',
        load: async () => (await import('./open-records.ts')).openRecords(services),
      },
    ],
  },
  {
    id: 'help',
    label: 'Help',
    caption: 'Controls, rules',
    description: ['The controls, the fight, and how builds work'],
    choose: () => [{ type: 'open', screen: 'help' }],
  },
  {
    id: 'settings',
    label: 'Settings',
    caption: 'Sound, colours',
    description: ['Controls, sound, colours and speed'],
    choose: () => [{ type: 'open', screen: 'settings' }],
  },
  {
    id: 'codex',
    label: 'Codex',
    caption: 'Cards, enemies',
    description: ['Every card, school and enemy, and your feats'],
    choose: () => [{ type: 'open', screen: 'codex' }],
  },
];

/**
 * Returns a function that gives the title's rows, whose selectors change `chosen`. At 80×24 these
 * rows fit, with five entries each.
 */
export function createTitleMenu(services: Services, chosen: RunSetup): () => TitleEntry[][] {
  const { platform, store, career } = services;
  const saved = listSavedRuns(store);
  const dailyEntry = createDailyEntry(services);

  const optional = (id: OptionalTitleEntry): TitleEntry[] =>
    platform.titleEntries.includes(id) ? [OPTIONAL_ENTRIES[id]] : [];

  return () => {
    const { lockOn, openRank } = career.unlocks();
    const { gladiator, difficulty } = chosen;
    const setup = { gladiator, difficulty, rank: Math.min(chosen.rank, openRank(gladiator)) };
    const lock = lockOn('gladiator', gladiator);
    return [
      ...saved.slice(0, 1).map((latest) => [continueEntry(latest, saved.length, services)]),
      [{ ...modeEntry('campaign', setup, lock), label: 'Fight' }],
      [gladiatorSelector(gladiator, lock, (id) => (chosen.gladiator = id))],
      [difficultySelector(difficulty, (id) => (chosen.difficulty = id))],
      [rankSelector(setup.rank, openRank(gladiator), (rank) => (chosen.rank = rank))],
      [],
      [
        dailyEntry(),
        modeEntry('blitz', setup, lock),
        modeEntry('training', setup, lock),
        PROOFS,
        ...optional('coop'),
      ],
      [...screenEntries(services), ...optional('quit')],
    ];
  };
}
