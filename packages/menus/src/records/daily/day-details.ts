import { createDailyRunOptions, getGladiatorKind } from '@void-gladiator/content';
import type { LabelledValue, ScreenBlock } from '@void-gladiator/protocol';
import { formatCount, formatNumber } from '@void-gladiator/ui';
import { listTriesOn, type DailyHistory, type PastTry } from './daily-history.ts';
import { formatDay } from './month-calendar.ts';

const fact = (label: string, value: string): LabelledValue => ({ label, value, tone: 'strong' });

function describeScore({ score, wave, marks }: PastTry): string {
  const notes = marks.filter((mark) => mark !== 'won');
  const reached = marks.includes('won') ? 'won' : `wave ${wave}`;
  return [formatNumber(score), reached, ...notes].join(' · ');
}

function listScores(tries: readonly PastTry[]): LabelledValue[] {
  const [first] = tries;
  if (!first) return [{ label: 'Tries', value: 'none', tone: 'dim' }];
  const best = tries.reduce((a, b) => (b.score > a.score ? b : a));
  return [
    fact('Tries', formatNumber(tries.length)),
    fact('First try', describeScore(first)),
    { label: 'Best', value: describeScore(best), tone: 'gold' },
  ];
}

function noteOn(day: string, { today }: DailyHistory, tries: readonly PastTry[]): string {
  if (tries.some(({ marks }) => !marks.includes('late'))) return '';
  if (day === today) return 'Start it by midnight UTC, and it counts for your streak.';
  return tries.length > 0
    ? 'It was played late, so it does not count for your streak.'
    : 'You can play it late. It will not count for your streak.';
}

/** The streaks, and then the selected day's gladiator and scores. */
export function listDayDetails(history: DailyHistory, day: string): ScreenBlock[] {
  const { current, longest } = history.streaks;
  const tries = listTriesOn(history, day);
  const gladiators = createDailyRunOptions(day).gladiators.map((id) =>
    fact('Gladiator', getGladiatorKind(id).name),
  );
  return [
    {
      type: 'facts',
      facts: [
        { label: 'Streak', value: formatCount(current, 'day'), tone: current > 0 ? 'gold' : 'dim' },
        fact('Longest streak', formatCount(longest, 'day')),
      ],
    },
    { type: 'gap' },
    { type: 'text', text: formatDay(day), tone: 'accent' },
    { type: 'facts', facts: [...gladiators, ...listScores(tries)] },
    { type: 'gap' },
    { type: 'text', text: noteOn(day, history, tries), tone: 'dim' },
  ];
}
