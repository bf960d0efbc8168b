// The fullest co-op results, painted at 80×24: nothing that they have to say is cut off.
import { DEFAULT_RUN, describeReward, FEATS } from '@void-gladiator/content';
import { createMatch } from '@void-gladiator/game-core';
import { createCoopGameOverScene } from '@void-gladiator/game-core/coop';
import { expect, test } from 'vitest';
import { paintRows } from './testing/staged-screens.ts';

const NAMES = ['Twelve chars', '剣闘士剣闘士剣闘士剣闘士', 'Net', 'Trident'];
const COOP_FEATS = Object.values(FEATS).filter(({ goal }) => goal.scope === 'coop');

test.each([0, 3, COOP_FEATS.length - 1])(
  'game over shows four players, a goal and %i feats',
  (count) => {
    const options = {
      ...DEFAULT_RUN,
      seed: 'amber-lion-42',
      gladiators: NAMES.map(() => 'secutor'),
      names: NAMES,
    };
    const match = createMatch(options);
    const earned = COOP_FEATS.slice(0, count).map(({ name, reward }) => ({
      name,
      reward: describeReward(reward),
    }));
    const nextGoal = {
      name: 'Goal',
      text: 'Do it again. '.repeat(5),
      reward: 'New trim',
      progress: '',
    };
    const scene = createCoopGameOverScene(
      {
        options,
        summary: { ...match.summary(), outcome: 'fell', killedBy: 'a Hound' },
        view: match.view(),
        tallies: NAMES.map(() => ({
          kills: 12_345,
          parries: 1234,
          damage: 12_345_678,
          revivals: 12,
        })),
        records: { bestScore: true, bestWave: true },
        career: { earned, nextGoal },
        localPlayer: 1,
      },
      {
        replayStatus: () => ({ stage: 'receiving', progress: 0.5 }),
        notices: () => [],
        connectionStatus: () => 'open',
      },
    );
    const shown = paintRows(scene.project()).join('\n');
    expect(shown.match(/12,345 +1,234 +12,345,678 +12 /g)).toHaveLength(NAMES.length);
    const texts = [
      'a Hound',
      '(you)',
      'New record',
      'Next goal',
      '50%',
      'Lobby',
      ...earned.map(({ name }) => name),
    ];
    expect(
      texts.filter((text) => !shown.includes(text)),
      shown,
    ).toEqual([]);
  },
);
