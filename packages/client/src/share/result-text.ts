// The few lines that a player pastes into a chat.
import {
  DIFFICULTIES,
  getDailyDay,
  getDisplayName,
  getRankNumeral,
  GLADIATORS,
  MODES,
  SCHOOLS,
} from '@void-gladiator/content';
import type { TextByGlyphs } from '@void-gladiator/protocol';
import { escapeControlCharacters } from '@void-gladiator/shared';
import { formatCount } from '@void-gladiator/ui';
import { describeEnding } from '../runs/describe-ending.ts';
import { quoteForShell } from './run-invitation.ts';
import type { SharedRun } from './shared-run.ts';
import { formatWaveRows } from './wave-marks.ts';
import type { WaveResult } from './wave-results.ts';

export interface ResultParts {
  run: SharedRun;
  waves: readonly WaveResult[];
  /** For a Daily, such as `First try` and `5-day streak`. */
  dailyNotes: readonly string[];
  /** The command or the link, or `null` if none plays the run. */
  invitation: string | null;
}

/** The seed is quoted here too, in case the whole result is pasted into sh, bash, zsh or fish. */
function describeChallenge({ options }: SharedRun): string[] {
  const mode = getDisplayName(MODES, options.mode);
  const day = getDailyDay(options);
  return day === null ? [mode, `Seed ${quoteForShell(options.seed)}`] : [`${mode} ${day}`];
}

function describeFighter({ options }: SharedRun): string[] {
  const { mode, gladiators, difficulty, rank = 0 } = options;
  return [
    ...gladiators.map((id) => getDisplayName(GLADIATORS, id)),
    ...(mode === 'daily' ? [] : [`${getDisplayName(DIFFICULTIES, difficulty)} difficulty`]),
    ...(rank > 0 ? [`Rank ${getRankNumeral(rank)}`] : []),
  ];
}

function listMarks({ options, slowed, continued, earlierRules }: SharedRun): string[] {
  const { firstWave, practice } = options;
  return [
    firstWave > 1 ? `practice from wave ${firstWave}` : practice && 'practice',
    slowed && 'slowed',
    continued && 'continued',
    earlierRules && 'old rules',
  ].filter((mark) => typeof mark === 'string');
}

function describeMasteries({ summary: { masteries = [] } }: SharedRun): string {
  const names = masteries.map((id) => getDisplayName(SCHOOLS, id)).join(' and ');
  return names && `${masteries.length === 1 ? 'Mastery' : 'Masteries'}: ${names}`;
}

function formatLines(parts: ResultParts, glyphs: keyof TextByGlyphs): string {
  const { run, waves, dailyNotes, invitation } = parts;
  const separator = glyphs === 'ascii' ? ' - ' : ' · ';
  const lines = [
    ['Void Gladiator', ...describeChallenge(run)].join(separator),
    [...describeFighter(run), ...dailyNotes].join(separator),
    [
      formatCount(run.summary.score, 'point'),
      describeEnding(run.options.mode, run.summary),
      ...listMarks(run),
    ].join(separator),
    ...formatWaveRows(waves, glyphs),
    describeMasteries(run),
    invitation ?? '',
  ];
  return lines.filter(Boolean).map(escapeControlCharacters).join('\n');
}

/** Its only control characters are its line breaks. */
export const formatResult = (parts: ResultParts): TextByGlyphs => ({
  unicode: formatLines(parts, 'unicode'),
  ascii: formatLines(parts, 'ascii'),
});
