// Decides whether a run may be ranked. `leaderboard --json` prints these types, so their names are fixed.
import { getDailyDay } from '@void-gladiator/content';
import { isPracticeRun } from '@void-gladiator/game-core';
import type { RunOptions, RunSummary } from '@void-gladiator/protocol';
import { formatRunVerdict, judgeRun, type RunVerdict } from '@void-gladiator/replay';
import type { CheckedRun } from './check-files.ts';

export interface RunResult extends Pick<RunSummary, 'score' | 'wave' | 'ticks' | 'outcome'> {
  /** The name that it was exported under, or a co-op match's names. */
  player: string | null;
  files: string[];
  slowed: boolean;
  continued: boolean;
  sittings: number;
}

export interface UnrankedRun {
  player: string | null;
  files: string[];
  reason:
    | Exclude<RunVerdict['type'], 'verified'>
    | 'unreadable'
    | 'missing_sittings'
    | 'no_speed'
    | 'future_day'
    | 'practice'
    | 'copy';
  message: string;
}

export interface AdmittedRun {
  options: RunOptions;
  result: RunResult;
  /** The last hash of each sitting. */
  endHashes: (string | null)[];
}

/** `today` is a UTC date, as `YYYY-MM-DD`. Every figure of a result comes from the simulation. */
export function admitRun(run: CheckedRun, today: string): AdmittedRun | UnrankedRun {
  const { files, sittings } = run;
  const [first] = sittings;
  if (!first) throw new Error('A checked run has at least one sitting.');
  const { options } = first.start;
  const player = options.names?.join(' + ') ?? run.player;
  const refuse = (reason: UnrankedRun['reason'], message: string): UnrankedRun => ({
    player,
    files,
    reason,
    message,
  });

  const verdict = judgeRun(sittings, run.isCutShort);
  if (verdict.type !== 'verified') return refuse(verdict.type, formatRunVerdict(verdict));
  if (!first.startsRun)
    return refuse(
      'missing_sittings',
      `It was continued at wave ${verdict.fromWave}, and the sittings that lead there are missing. An exported .vgr holds them all.`,
    );
  if (verdict.slowed === null)
    return refuse('no_speed', 'Its game speed is missing, and the game always records that.');
  const day = getDailyDay(options);
  if (day !== null && day > today)
    return refuse('future_day', `It is the Daily of ${day}, and that day has not come.`);
  if (isPracticeRun(options)) return refuse('practice', 'It is practice.');

  const { score, wave, ticks, outcome } = verdict.summary;
  const marks = {
    slowed: verdict.slowed,
    continued: sittings.some(({ start }) => start.checkpoint !== null),
  };
  const result = {
    player,
    score,
    wave,
    ticks,
    outcome,
    ...marks,
    sittings: sittings.length,
    files,
  };
  return { options, result, endHashes: sittings.map(({ endHash }) => endHash) };
}
