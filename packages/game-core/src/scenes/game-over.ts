import { FAVOUR } from '@void-gladiator/content';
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
      won
        ? { type: 'text', text: 'The arena is yours', tone: 'gold' }
        : { type: 'text', text: `Slain by ${summary.killedBy}`, tone: 'danger' },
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
      { type: 'chart', label: 'Favour', values: summary.favourChart, max: FAVOUR.maxLevel },
      { type: 'gap' },
      { type: 'text', text: buildText(view.players[0]?.build ?? []), tone: 'plain' },
      ...notices.map((text): Block => ({ type: 'text', text, tone: 'danger' })),
    ],
    hints: [
      { key: '{special}', label: 'Fight again' },
      { key: '{dash}', label: 'Title' },
    ],
  };
}
