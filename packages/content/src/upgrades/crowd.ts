import { keepAllies } from '../allies.ts';
import type { AreaEffect } from '../types/effect.ts';
import type { UpgradeKind } from '../types/upgrade.ts';

const ROAR: AreaEffect = { type: 'area', look: 'roar', radius: 24, ticks: 8, damage: 30, push: 3 };

export const CROWD_UPGRADES: Readonly<Record<string, UpgradeKind>> = {
  showman: {
    name: 'Showman',
    schools: ['crowd'],
    icon: 'crowd',
    text: 'You move faster, and the crowd warms to you sooner.',
    limit: 1,
    changes: [
      { stat: 'unitsPerSecond', times: 1.15 },
      { stat: 'favourRate', add: 0.5 },
    ],
  },
  bloodlust: {
    name: 'Bloodlust',
    schools: ['crowd'],
    icon: 'kill',
    text: 'Every 250th kill restores 1 heart.',
    limit: 1,
    triggers: [{ on: 'kill', every: 250, effect: { type: 'heal', health: 1 } }],
  },
  patron: {
    name: 'Patron',
    schools: ['crowd'],
    icon: 'coin',
    text: 'A patron pays you 2 coins after each wave. Each coin that you pick up fills 10% of your special.',
    limit: 1,
    triggers: [
      { on: 'wave_clear', effect: { type: 'gain_coins', count: 2 } },
      { on: 'coin', effect: { type: 'charge', share: 0.1 } },
    ],
  },
  'coin-toss': {
    name: 'Coin Toss',
    schools: ['crowd'],
    icon: 'coin',
    text: 'Each coin that you pick up bursts into 5 seekers of 25 damage.',
    limit: 1,
    triggers: [
      {
        on: 'coin',
        effect: {
          type: 'shots',
          look: 'coin-shot',
          count: 5,
          damage: 25,
          range: 45,
          homingTurnsPerSecond: 2,
        },
      },
    ],
  },
  hecklers: {
    name: 'Hecklers',
    schools: ['crowd'],
    icon: 'crowd',
    text: 'Every second, the stands pelt an enemy: 20 damage, and a stun of 0.5 seconds.',
    limit: 1,
    triggers: [
      {
        on: 'tick',
        every: 30,
        target: { enemies: 1 },
        effect: { type: 'area', look: 'pelt', radius: 1.5, ticks: 6, damage: 20, stunTicks: 15 },
      },
    ],
  },
  roar: {
    name: 'Roar',
    schools: ['crowd', 'storm'],
    icon: 'crowd',
    text: 'When Favour rises, and every 6 seconds at ×8, a roar hits all around for 30 damage.',
    limit: 1,
    triggers: [
      { on: 'favour_up', effect: ROAR },
      { on: 'tick', when: { type: 'favour', minLevel: 8 }, every: 180, effect: ROAR },
    ],
  },
  limelight: {
    name: 'Limelight',
    schools: ['crowd'],
    icon: 'gun',
    text: 'At Favour ×4 or more, every second volley is fired twice.',
    limit: 1,
    triggers: [
      { on: 'volley', when: { type: 'favour', minLevel: 4 }, every: 2, effect: { type: 'volley' } },
    ],
  },
  mastiff: {
    name: 'Mastiff',
    schools: ['crowd'],
    icon: 'ally',
    text: 'A war dog fights beside you, and bites for 16 damage, twice a second.',
    limit: 1,
    triggers: [keepAllies('mastiff', 1)],
  },
  daredevil: {
    name: 'Daredevil',
    schools: ['crowd'],
    icon: 'crowd',
    text: 'You deal 50% more damage at close quarters, and kills there earn more Favour.',
    limit: 1,
    damageBonus: { when: { type: 'enemy_close' }, times: 1.5 },
    triggers: [
      { on: 'kill', when: { type: 'enemy_close' }, effect: { type: 'favour', levels: 0.1 } },
    ],
  },
  'war-chest': {
    name: 'War Chest',
    schools: ['crowd'],
    icon: 'coin',
    text: 'While you hold 15 coins or more, you deal 35% more damage.',
    limit: 1,
    unlockable: true,
    damageBonus: { when: { type: 'coins', min: 15 }, times: 1.35 },
  },
  haggler: {
    name: 'Haggler',
    schools: ['crowd'],
    icon: 'coin',
    text: 'Rerolls, locks, banishments and hearts cost less, and the crowd throws more coins.',
    limit: 1,
    unlockable: true,
    changes: [
      { stat: 'priceScale', times: 0.65 },
      { stat: 'coinRate', add: 0.3 },
    ],
  },
  'curtain-call': {
    name: 'Curtain Call',
    schools: ['crowd'],
    icon: 'special',
    text: 'Your special raises Favour by a level, and the crowd throws 1 coin.',
    limit: 1,
    unlockable: true,
    triggers: [
      { on: 'special', effect: { type: 'favour', levels: 1 } },
      { on: 'special', effect: { type: 'throw_coins', count: 1 } },
    ],
  },
  'thumbs-down': {
    name: 'Thumbs Down',
    schools: ['crowd'],
    icon: 'kill',
    text: 'Every eighth kill, the crowd condemns an enemy to a spear of 150 damage.',
    limit: 1,
    unlockable: true,
    triggers: [
      {
        on: 'kill',
        every: 8,
        target: { enemies: 1 },
        effect: { type: 'area', look: 'spearfall', radius: 1.5, ticks: 8, damage: 150 },
      },
    ],
  },
  wager: {
    name: 'Wager',
    schools: ['crowd'],
    icon: 'coin',
    text: 'Stake a heart: each wave cleared unhurt pays 5 coins, and until hit you deal 30% more damage.',
    limit: 1,
    bargain: true,
    unlockable: true,
    changes: [{ stat: 'maxHealth', add: -1 }],
    damageBonus: { when: { type: 'wave_unhurt' }, times: 1.3 },
    triggers: [
      { on: 'wave_clear', when: { type: 'wave_unhurt' }, effect: { type: 'gain_coins', count: 5 } },
    ],
  },
};
