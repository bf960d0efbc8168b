import {
  clockText,
  scoreText,
  type Block,
  type Fact,
  type Request,
  type RunOptions,
  type RunSummary,
  type Scene,
  type ScreenView,
  type View,
} from '@void-gladiator/protocol';
import { isPractice } from '../record-rules.ts';
import { buildText } from './build-text.ts';
import { createConfirmGuard } from './confirm-guard.ts';

interface Ending {
  options: RunOptions;
  summary: RunSummary;
  /** The run's last View. */
  view: View;
  /** Which records the run broke. */
  records: { bestScore: boolean; bestWave: boolean };
  notices: readonly string[];
}

export function createGameOverScene(ending: Ending): Scene {
  const guard = createConfirmGuard();
  const screen = summaryScreen(ending);
  return {
    inputMode: () => 'menu',
    update: (input) =>
      guard.admit(input).flatMap(({ type }): Request[] => {
        if (type === 'confirm')
          return [{ type: 'start_run', options: { ...ending.options, seed: null } }];
        return type === 'cancel' || type === 'back' ? [{ type: 'show_title' }] : [];
      }),
    project: () => ({ arena: { view: ending.view, localPlayer: 0, showing: 'dimmed' }, screen }),
  };
}

function verdict({ outcome, killedBy }: RunSummary): Block {
  switch (outcome) {
    case 'won':
      return { type: 'text', text: 'The arena is yours', tone: 'gold' };
    case 'fell':
      return { type: 'text', text: `Slain by ${killedBy}`, tone: 'danger' };
    case 'quit':
      return { type: 'text', text: 'You left the arena', tone: 'plain' };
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

function summaryScreen({ options, summary, view, records, notices }: Ending): ScreenView {
  const won = summary.outcome === 'won';
  const fact = (label: string, value: string, record = false): Fact =>
    record
      ? { label, value: `${value}  New record!`, tone: 'gold' }
      : { label, value, tone: 'strong' };
  return {
    layout: 'panel',
    title: won ? 'Victory' : 'Game over',
    blocks: [
      verdict(summary),
      { type: 'gap' },
      {
        type: 'facts',
        facts: [
          fact('Score', scoreText(summary.score), records.bestScore),
          fact('Wave', String(summary.wave), records.bestWave),
          fact(
            'Fight',
            `${clockText(summary.ticks)} · ${summary.kills} kills · ${summary.parries} parries`,
          ),
          fact('Seed', isPractice(options) ? `${options.seed} (practice)` : options.seed),
        ],
      },
      { type: 'gap' },
      ...favourChart(summary),
      { type: 'text', text: buildText(view.players[0]?.build ?? []), tone: 'plain' },
      ...notices.map((text): Block => ({ type: 'text', text, tone: 'danger' })),
    ],
    hints: [
      { key: '{special}', label: 'Fight again' },
      { key: '{dash}', label: 'Title' },
    ],
  };
}
