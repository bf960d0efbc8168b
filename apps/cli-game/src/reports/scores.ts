import { contestNames, endText } from '@void-gladiator/menus';
import type { Best, Records, RunRecord } from '@void-gladiator/persistence';
import { formatDuration, formatNumber } from '@void-gladiator/ui';
import type { Appearance } from '../arguments/display.ts';
import { spellOut } from './spell-out.ts';
import { heading, table, type Column } from './table.ts';

const LATEST_RUNS_SHOWN = 10;

const RESULT: Column<Best | RunRecord>[] = [
  { title: 'Score', align: 'right', cell: ({ score }) => formatNumber(score) },
  { title: 'Wave', align: 'right', cell: ({ wave }) => String(wave) },
  { title: 'Gladiator', align: 'left', cell: (run) => contestNames(run).gladiator },
  { title: 'Difficulty', align: 'left', cell: (run) => contestNames(run).difficulty },
  { title: 'Mode', align: 'left', cell: (run) => contestNames(run).mode },
];

const RUN: Column<RunRecord>[] = [
  ...RESULT,
  { title: 'Time', align: 'right', cell: ({ ticks }) => formatDuration(ticks) },
  { title: 'End', align: 'left', cell: endText },
  { title: 'Seed', align: 'left', cell: ({ seed }) => seed },
];

export function scoresText({ bests, recent }: Records, appearance: Appearance): string {
  if (bests.length === 0 && recent.length === 0) return 'No runs yet.';
  return [
    heading('Best', appearance),
    ...table(
      RESULT,
      bests.toSorted((a, b) => b.score - a.score),
      appearance,
    ),
    '',
    heading('Latest runs', appearance),
    ...table(RUN, recent.slice(0, LATEST_RUNS_SHOWN), appearance),
  ].join('\n');
}

/** `JSON.stringify` leaves the C1 controls as they are, and some terminals obey those. */
export const scoresJson = ({ bests, recent }: Records): string =>
  JSON.stringify({ bests, recent }, null, 2).split('\n').map(spellOut).join('\n');
