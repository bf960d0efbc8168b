import { getSeedAndPool, listSeedFacts } from '@void-gladiator/content';
import type {
  ScreenBlock,
  GameMode,
  GladiatorFigure,
  LabelledValue,
  RaceResult,
  RunOptions,
  RunSummary,
  ScreenView,
  View,
} from '@void-gladiator/protocol';
import {
  escapeBraces,
  formatCount,
  formatDuration,
  formatNumber,
  noticeBlocks,
} from '@void-gladiator/ui';
import { isPracticeRun } from '../save-and-record-eligibility.ts';
import { isCoop } from '../state/coop.ts';
import { damageBlocks } from './damage-shares.ts';
import { buildBlocks, describeRun } from './run-description.ts';

/** What a run did for the career. `reward` is what a feat unlocks, such as `New card: Echo`. */
export interface CareerNews {
  earned: readonly { name: string; reward: string }[];
  /** `progress` is a short text such as `best so far: 12 of 20`, or empty for a feat that counts nothing. */
  nextGoal: { name: string; text: string; reward: string; progress: string } | null;
}

/** What game over shows of a solo run or a co-op match. */
export interface RunReport {
  options: RunOptions;
  summary: RunSummary;
  /** The run's last View. */
  view: View;
  /** Which records the run broke. */
  records: { bestScore: boolean; bestWave: boolean };
  slowed: boolean;
  /** Whether the run was continued from a save. A co-op match cannot be. */
  continued?: boolean;
  notices: readonly string[];
  /** Whose build to show. The default is the first player's. It is `null` for a spectator. */
  localPlayer?: number | null;
  /** Absent for a run that earns nothing. */
  career?: CareerNews;
  /** Set for a race against a ghost. */
  race?: RaceResult;
  /** For a Daily, which try it was and the streak, such as `First try · 5-day streak`. */
  dailyTry?: string;
}

export interface GameOverData extends RunReport {
  /** The id by which the replay is opened. */
  runId: string;
  /** Whether the run is a Daily whose day has passed. Midnight may come while the screen is open. */
  isRetryLate?: () => boolean;
}

const MAX_FEAT_ROWS = 3;

const VICTORY_TEXT: Record<GameMode, { title: string; headline: string; text: string }> = {
  campaign: { title: 'Victory', headline: 'Victory', text: 'The arena is yours' },
  daily: { title: 'Victory', headline: 'Victory', text: 'The day is yours' },
  blitz: { title: 'Time', headline: 'Time', text: 'Still standing at the bell' },
  training: { title: 'Training complete', headline: 'Ready', text: 'You are ready for the arena' },
};

function outcomeText(result: RunReport): ScreenBlock {
  const { options } = result;
  const { outcome } = result.summary;
  // In co-op, this text comes from the host.
  const killedBy = escapeBraces(result.summary.killedBy ?? '');
  switch (outcome) {
    case 'won': {
      const afterVictory = killedBy ? `. You fought on, and fell to ${killedBy}` : '';
      return { type: 'text', text: VICTORY_TEXT[options.mode].text + afterVictory, tone: 'gold' };
    }
    case 'fell':
      return { type: 'text', text: killedBy ? `Slain by ${killedBy}` : 'Slain', tone: 'danger' };
    case 'quit':
      return {
        type: 'text',
        text: isCoop(options) ? 'The host ended the match' : 'You left the arena',
        tone: 'plain',
      };
  }
}

const raceBlocks = ({ race }: RunReport): ScreenBlock[] =>
  race
    ? [{ type: 'text', text: escapeBraces(race.text), tone: race.isWon ? 'gold' : 'accent' }]
    : [];

function headline({ options, summary }: RunReport): ScreenBlock {
  if (summary.outcome === 'won')
    return { type: 'headline', text: VICTORY_TEXT[options.mode].headline, tone: 'gold' };
  return summary.outcome === 'fell'
    ? { type: 'headline', text: 'Defeat', tone: 'danger' }
    : { type: 'headline', text: 'Farewell', tone: 'accent' };
}

const POSES = { won: 'won', fell: 'fallen', quit: 'ready' } as const;

export const figureOf = ({ options, summary, localPlayer }: RunReport): GladiatorFigure => ({
  id: options.gladiators[localPlayer ?? 0] ?? '',
  pose: POSES[summary.outcome],
});

/** Leaves the chart out if Favour never rose, since it would be a flat line. */
function favourChart({ favourChart: values }: RunSummary): ScreenBlock[] {
  const peak = Math.max(1, ...values);
  if (peak === 1) return [];
  return [
    { type: 'gap' },
    { type: 'chart', label: `Favour through the run, up to ×${peak}`, values, max: peak },
  ];
}

/** The score, the wave, the time, the fight's totals and the seed. */
export function listRunFacts({ options, summary, records }: RunReport): LabelledValue[] {
  const row = (label: string, value: string, isRecord = false): LabelledValue =>
    isRecord
      ? { label, value: `${value}  New record!`, tone: 'gold' }
      : { label, value, tone: 'strong' };
  const practice = isPracticeRun(options) ? ' (practice)' : '';
  const { score, wave, ticks, kills, parries } = summary;
  return [
    row('Score', formatNumber(score), records.bestScore),
    row('Wave', String(wave), records.bestWave),
    row('Time', formatDuration(ticks)),
    row('Fight', `${formatCount(kills, 'kill')} · ${formatCount(parries, 'parry', 'parries')}`),
    ...listSeedFacts(getSeedAndPool(options)).map(({ label, value }, index) =>
      row(label, escapeBraces(value) + (index === 0 ? practice : '')),
    ),
  ];
}

function statistics(result: RunReport): ScreenBlock[] {
  const { options, summary, view, slowed, continued, dailyTry, localPlayer = 0 } = result;
  const marks = (slowed ? ' · slowed' : '') + (continued ? ' · continued' : '');
  const facts = listRunFacts(result);
  const figures: ScreenBlock[] = [{ type: 'facts', facts }, ...favourChart(summary)];
  const seat = localPlayer ?? 0;
  const damage = damageBlocks(summary.damage?.[seat] ?? {}, options.gladiators[seat] ?? '');
  return [
    { type: 'text', text: describeRun(options) + marks, tone: 'dim' },
    ...(dailyTry ? [{ type: 'text', text: dailyTry, tone: 'accent' } as const] : []),
    { type: 'gap' },
    ...(damage.length > 0
      ? [{ type: 'columns' as const, left: figures, right: damage, figure: figureOf(result) }]
      : figures),
    { type: 'gap' },
    ...buildBlocks(view.players[seat], view.hud.edicts),
  ];
}

/** A few feats get a row each. More share their rows, so that the panel still fits. */
export function careerBlocks({ earned, nextGoal }: CareerNews): ScreenBlock[] {
  const feats: ScreenBlock[] =
    earned.length > MAX_FEAT_ROWS
      ? [
          {
            type: 'list',
            items: earned.map(({ name, reward }, index) => ({
              text: `★ ${index === 0 ? 'Earned: ' : ''}${name} (${reward})`,
              tone: 'gold',
            })),
          },
        ]
      : earned.map(({ name, reward }) => ({
          type: 'paragraph',
          spans: [{ text: `★ Earned: ${name}`, tone: 'gold' }, { text: ` · ${reward}` }],
        }));
  const goal: ScreenBlock[] = nextGoal
    ? [
        {
          type: 'paragraph',
          spans: [
            { text: `Next goal: ${nextGoal.name}`, tone: 'accent' },
            { text: nextGoal.progress && ` (${nextGoal.progress})`, tone: 'strong' },
            { text: ` · ${nextGoal.reward}`, tone: 'dim' },
          ],
        },
        {
          type: 'paragraph',
          spans: [{ text: nextGoal.text }],
        },
      ]
    : [];
  return feats.length + goal.length === 0 ? [] : [{ type: 'gap' }, ...feats, ...goal];
}

/** The title, and the blocks that say how the run ended. */
export const createOutcomePanel = (result: RunReport): Omit<ScreenView, 'hints'> => ({
  layout: 'panel',
  title: result.summary.outcome === 'won' ? VICTORY_TEXT[result.options.mode].title : 'Game over',
  blocks: [headline(result), outcomeText(result), ...raceBlocks(result)],
});

/** The panel that shows how the run went. */
export function createGameOverPanel(result: RunReport): Omit<ScreenView, 'hints'> {
  const { options, notices, career } = result;
  const outcome = createOutcomePanel(result);
  return {
    ...outcome,
    blocks: [
      ...outcome.blocks,
      ...(options.mode === 'training'
        ? [{ type: 'portrait' as const, figure: figureOf(result) }]
        : statistics(result)),
      ...(career ? careerBlocks(career) : []),
      ...noticeBlocks(notices),
    ],
  };
}
