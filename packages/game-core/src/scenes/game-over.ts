import type {
  Block,
  LabelledValue,
  GameMode,
  SceneRequest,
  RunOptions,
  RunSummary,
  Scene,
  ScreenView,
  UiCommand,
  View,
} from '@void-gladiator/protocol';
import {
  cancelHint,
  formatDuration,
  formatCount,
  confirmHint,
  isLeaving,
  formatNumber,
  escapeBraces,
  createConfirmGuard,
} from '@void-gladiator/ui';
import { isPractice } from '../record-rules.ts';
import { rematch } from './rematch.ts';
import { SOLO, type Role } from './role.ts';
import { buildBlocks, runText } from './run-text.ts';

interface Result {
  options: RunOptions;
  summary: RunSummary;
  /** The run's last View. */
  view: View;
  /** Which records the run broke. */
  records: { bestScore: boolean; bestWave: boolean };
  slowed: boolean;
  notices: readonly string[];
  /** Whose build is shown: the first player's, if left out. `null` for a spectator. */
  localPlayer?: number | null;
}

interface SoloEnding extends Result {
  role?: { kind: 'solo' };
  /** The run's id, by which its replay is asked for. */
  id: string;
}

interface CoopEnding extends Result {
  role: { kind: Exclude<Role['kind'], 'solo'> };
}

type Ending = SoloEnding | CoopEnding;

const WATCH_REGION = 'watch';
/** Longer than the gap between a held key's repeats. */
const FRESH_PRESS_TICKS = 8;

const isUp = (command: UiCommand): boolean => command.type === 'step' && command.direction === 'up';

const isCoop = (ending: Ending): ending is CoopEnding => (ending.role ?? SOLO).kind !== 'solo';

export function createGameOverScene(ending: Ending): Scene {
  const { view, localPlayer = 0 } = ending;
  const guard = createConfirmGuard();
  const screen = summaryScreen(ending);
  let ticksSinceUp = 0;

  /** A key that is still held from the fight asks for nothing. */
  const asksToWatch = (command: UiCommand): boolean =>
    isUp(command)
      ? !guard.isLocked() && ticksSinceUp >= FRESH_PRESS_TICKS
      : command.type === 'click' && command.region === WATCH_REGION;

  function handle(command: UiCommand): SceneRequest[] {
    if (!isCoop(ending) && asksToWatch(command)) return [{ type: 'watch', runId: ending.id }];
    if (command.type === 'confirm') return [nextFight(ending).request];
    return isLeaving(command) ? [{ type: 'show_title' }] : [];
  }

  return {
    inputMode: () => 'menu',
    update(input) {
      const requests = guard.admit(input).flatMap(handle);
      ticksSinceUp = input.ui.some(isUp) ? 0 : ticksSinceUp + 1;
      return requests;
    },
    project: () => ({ arena: { view, localPlayer, showing: 'dimmed' }, screen }),
  };
}

function nextFight(ending: Ending): { label: string; request: SceneRequest } {
  const { options, summary } = ending;
  if (isCoop(ending)) return { label: 'Lobby', request: { type: 'show_lobby' } };
  if (options.mode === 'training' && summary.outcome === 'won') {
    return { label: 'Start the Campaign', request: rematch({ ...options, mode: 'campaign' }) };
  }
  return { label: AGAIN[options.mode], request: rematch(options) };
}

const AGAIN: Record<GameMode, string> = {
  campaign: 'Fight again',
  daily: 'Retry the day’s run',
  blitz: 'Fight again',
  training: 'Train again',
};

const TRIUMPHS: Record<GameMode, { title: string; text: string }> = {
  campaign: { title: 'Victory', text: 'The arena is yours' },
  daily: { title: 'Victory', text: 'The day is yours' },
  blitz: { title: 'Time', text: 'Still standing at the bell' },
  training: { title: 'Training complete', text: 'You are ready for the arena' },
};

function verdict(ending: Ending): Block {
  const { options } = ending;
  const { outcome, killedBy } = ending.summary;
  switch (outcome) {
    case 'won': {
      const encore = killedBy ? `. You fought on, and fell to ${killedBy}` : '';
      return { type: 'text', text: TRIUMPHS[options.mode].text + encore, tone: 'gold' };
    }
    case 'fell':
      return { type: 'text', text: `Slain by ${killedBy}`, tone: 'danger' };
    case 'quit':
      return {
        type: 'text',
        text: isCoop(ending) ? 'The host ended the match' : 'You left the arena',
        tone: 'plain',
      };
  }
}

/** A chart of a Favour that never rose would be a bare line. */
function favourChart({ favourChart: values }: RunSummary): Block[] {
  const peak = Math.max(1, ...values);
  if (peak === 1) return [];
  return [
    { type: 'chart', label: `Favour through the run, up to ×${peak}`, values, max: peak },
    { type: 'gap' },
  ];
}

function results(ending: Ending): Block[] {
  const { options, summary, view, records, slowed, localPlayer = 0 } = ending;
  const fact = (label: string, value: string, record = false): LabelledValue =>
    record
      ? { label, value: `${value}  New record!`, tone: 'gold' }
      : { label, value, tone: 'strong' };
  const { score, wave, ticks, kills, parries } = summary;
  return [
    { type: 'text', text: runText(options) + (slowed ? ' · slowed' : ''), tone: 'dim' },
    { type: 'gap' },
    {
      type: 'facts',
      facts: [
        fact('Score', formatNumber(score), records.bestScore),
        fact('Wave', String(wave), records.bestWave),
        fact(
          'Fight',
          `${formatDuration(ticks)} · ${formatCount(kills, 'kill')} · ${formatCount(parries, 'parry', 'parries')}`,
        ),
        fact('Seed', escapeBraces(options.seed) + (isPractice(options) ? ' (practice)' : '')),
      ],
    },
    { type: 'gap' },
    ...favourChart(summary),
    ...buildBlocks(view.players[localPlayer ?? 0]?.build ?? [], view.hud.edicts),
  ];
}

function summaryScreen(ending: Ending): ScreenView {
  const { options, summary, notices } = ending;
  return {
    layout: 'panel',
    title: summary.outcome === 'won' ? TRIUMPHS[options.mode].title : 'Game over',
    blocks: [
      verdict(ending),
      ...(options.mode === 'training' ? [] : results(ending)),
      ...notices.map((text): Block => ({ type: 'text', text, tone: 'danger' })),
    ],
    hints: [
      confirmHint(nextFight(ending).label),
      ...(isCoop(ending) ? [] : [{ key: '{up}', label: 'Watch replay', region: WATCH_REGION }]),
      cancelHint('Title'),
    ],
  };
}
