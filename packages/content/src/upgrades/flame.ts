import { PIERCE_ALL } from '../tuning.ts';
import type { UpgradeKind } from '../types/upgrade.ts';

export const FLAME_UPGRADES: Readonly<Record<string, UpgradeKind>> = {
  pitch: {
    name: 'Pitch',
    schools: ['flame'],
    icon: 'gun',
    text: 'Hits set enemies alight: 12 damage a second for 3 seconds.',
    limit: 1,
    triggers: [{ on: 'hit', effect: { type: 'ignite', ticks: 90, damagePerSecond: 12 } }],
  },
  pyre: {
    name: 'Pyre',
    schools: ['flame'],
    icon: 'kill',
    text: 'Kills explode for 15 damage.',
    limit: 1,
    triggers: [
      { on: 'kill', effect: { type: 'area', look: 'flare', radius: 5, ticks: 6, damage: 15 } },
    ],
  },
  'cinder-step': {
    name: 'Cinder Step',
    schools: ['flame', 'wind'],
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
  fervour: {
    name: 'Fervour',
    schools: ['flame'],
    icon: 'special',
    text: 'Your special doubles your fire rate for 4 seconds.',
    limit: 1,
    triggers: [{ on: 'special', effect: { type: 'frenzy', ticks: 120 } }],
  },
  'blood-oath': {
    name: 'Blood Oath',
    schools: ['flame'],
    icon: 'gun',
    text: 'Your shots deal double damage, for two of your hearts.',
    limit: 1,
    bargain: true,
    changes: [
      { stat: 'damage', times: 2 },
      { stat: 'maxHealth', add: -2 },
    ],
  },
  spite: {
    name: 'Spite',
    schools: ['flame', 'shield'],
    icon: 'body',
    text: 'When you are hit, you blast all around for 120 damage and destroy shots.',
    limit: 1,
    triggers: [
      {
        on: 'hurt',
        effect: {
          type: 'area',
          look: 'shockwave',
          radius: 20,
          ticks: 10,
          damage: 120,
          push: 10,
          shots: 'destroy',
        },
      },
    ],
  },
  'heavy-shot': {
    name: 'Heavy Shot',
    schools: ['flame'],
    icon: 'gun',
    text: 'Far harder shots that pierce, and far fewer of them.',
    limit: 1,
    bargain: true,
    changes: [
      { stat: 'damage', times: 2.2 },
      { stat: 'shotsPerSecond', times: 0.6 },
      { stat: 'pierce', add: 1 },
    ],
  },
  flashover: {
    name: 'Flashover',
    schools: ['flame'],
    icon: 'kill',
    text: 'Kills set nearby enemies alight: 15 damage a second for 3 seconds.',
    limit: 1,
    triggers: [
      {
        on: 'kill',
        effect: {
          type: 'area',
          look: 'flare',
          radius: 6,
          ticks: 5,
          damage: 0,
          burn: { ticks: 90, damagePerSecond: 15 },
        },
      },
    ],
  },
  brazier: {
    name: 'Brazier',
    schools: ['flame'],
    icon: 'timer',
    text: 'Every second, enemies near you catch fire: 18 damage a second for 2 seconds.',
    limit: 1,
    triggers: [
      {
        on: 'tick',
        every: 30,
        effect: {
          type: 'area',
          look: 'flare',
          radius: 10,
          ticks: 6,
          damage: 0,
          burn: { ticks: 60, damagePerSecond: 18 },
        },
      },
    ],
  },
  'greek-fire': {
    name: 'Greek Fire',
    schools: ['flame'],
    icon: 'timer',
    text: 'Every 3 seconds, you lob a pool of fire at an enemy: 30 damage a second for 3 seconds.',
    limit: 1,
    triggers: [
      {
        on: 'tick',
        every: 90,
        target: { enemies: 1 },
        effect: { type: 'area', look: 'ember', radius: 4.5, ticks: 90, damage: 6, pulseTicks: 6 },
      },
    ],
  },
  kindling: {
    name: 'Kindling',
    schools: ['flame'],
    icon: 'gun',
    text: 'Burning enemies take 40% more damage. Every fourth hit burns: 5 damage a second for 3 seconds.',
    limit: 1,
    unlockable: true,
    damageBonus: { when: { type: 'enemy_burning' }, times: 1.4 },
    triggers: [{ on: 'hit', every: 4, effect: { type: 'ignite', ticks: 90, damagePerSecond: 5 } }],
  },
  'dragon-breath': {
    name: 'Dragon Breath',
    schools: ['flame'],
    icon: 'timer',
    text: 'Every 1.5 seconds, you breathe a fan of 5 piercing flames, for 14 damage each.',
    limit: 1,
    unlockable: true,
    triggers: [
      {
        on: 'tick',
        every: 45,
        target: 'aimed',
        effect: {
          type: 'shots',
          look: 'blue-fire',
          count: 5,
          damage: 14,
          range: 18,
          fanTurns: 0.035,
          hitRadius: 1.2,
          unitsPerSecond: 40,
          pierce: PIERCE_ALL,
        },
      },
    ],
  },
  'meteor-shower': {
    name: 'Meteor Shower',
    schools: ['flame'],
    icon: 'special',
    text: 'Your special drops meteors on 5 enemies, for 60 damage around each.',
    limit: 1,
    unlockable: true,
    triggers: [
      {
        on: 'special',
        target: { enemies: 5 },
        effect: { type: 'area', look: 'meteor', radius: 5, ticks: 8, damage: 60 },
      },
    ],
  },
};
