import type { UpgradeKind } from '../types/upgrade.ts';

export const DASH_UPGRADES: Readonly<Record<string, UpgradeKind>> = {
  'second-wind': {
    name: 'Second Wind',
    icon: 'dash',
    text: 'Hold one more dash, and get each back sooner.',
    limit: 1,
    changes: [
      { stat: 'dashes', add: 1 },
      { stat: 'dashCooldownTicks', times: 0.9 },
    ],
  },
  'cinder-step': {
    name: 'Cinder Step',
    icon: 'dash',
    text: 'Your dash leaves fire for 2 seconds: 30 damage a second.',
    limit: 1,
    triggers: [
      {
        on: 'dash_step',
        effect: { type: 'area', look: 'ember', radius: 1.8, ticks: 60, damage: 6, pulseTicks: 6 },
      },
    ],
  },
  thunderclap: {
    name: 'Thunderclap',
    icon: 'dash',
    text: 'Your dash ends in a blast of 30 damage that throws enemies back.',
    limit: 1,
    triggers: [
      {
        on: 'dash_end',
        effect: { type: 'area', look: 'blast', radius: 7, ticks: 7, damage: 30, push: 5 },
      },
    ],
  },
  riposte: {
    name: 'Riposte',
    icon: 'dash',
    text: 'Parried shots fly back for 40 damage. Your parry is wider.',
    limit: 1,
    changes: [{ stat: 'parryRadius', add: 1 }],
    triggers: [
      {
        on: 'parry',
        effect: { type: 'shots', look: 'reflected', count: 1, damage: 40, range: 60 },
      },
    ],
  },
  'parting-shot': {
    name: 'Parting Shot',
    icon: 'dash',
    text: 'Your dash throws out 10 shards of 14 damage.',
    limit: 1,
    triggers: [
      { on: 'dash', effect: { type: 'shots', look: 'shard', count: 10, damage: 14, range: 20 } },
    ],
  },
  snare: {
    name: 'Snare',
    icon: 'dash',
    text: 'Your dash leaves a trap that deals 15 damage and holds for 2 seconds.',
    limit: 1,
    triggers: [
      {
        on: 'dash',
        effect: { type: 'area', look: 'snare', radius: 3.5, ticks: 90, damage: 15, holdTicks: 60 },
      },
    ],
  },
  momentum: {
    name: 'Momentum',
    icon: 'dash',
    text: 'A parry gives you a dash back at once.',
    limit: 1,
    triggers: [{ on: 'parry', effect: { type: 'regain_dash' } }],
  },
  'cold-blood': {
    name: 'Cold Blood',
    icon: 'dash',
    text: 'A parry slows everything else for 0.7 seconds.',
    limit: 1,
    triggers: [{ on: 'parry', effect: { type: 'slow_motion', ticks: 21 } }],
  },
  featherweight: {
    name: 'Featherweight',
    icon: 'dash',
    text: 'One more dash and quicker feet, for one of your hearts.',
    limit: 1,
    bargain: true,
    changes: [
      { stat: 'dashes', add: 1 },
      { stat: 'unitsPerSecond', times: 1.2 },
      { stat: 'maxHealth', add: -1 },
    ],
  },
};
