import { keepAllies } from '../allies.ts';
import { PIERCE_ALL } from '../tuning.ts';
import type { UpgradeKind } from '../types/upgrade.ts';

/** Upgrades that are offered only to a player who has both of the upgrades in `fusionOf`. */
export const FUSIONS: Readonly<Record<string, UpgradeKind>> = {
  wildfire: {
    name: 'Wildfire',
    schools: ['flame'],
    icon: 'kill',
    text: 'Kills leave a pool of fire for 3 seconds: 50 damage a second.',
    limit: 1,
    fusionOf: ['pitch', 'pyre'],
    triggers: [
      {
        on: 'kill',
        effect: { type: 'area', look: 'ember', radius: 4, ticks: 90, damage: 10, pulseTicks: 6 },
      },
    ],
  },
  tempest: {
    name: 'Tempest',
    schools: ['storm'],
    icon: 'dash',
    text: 'Your dash ends in lightning that strikes 6 enemies for 40 damage each.',
    limit: 1,
    fusionOf: ['lightning', 'thunderclap'],
    triggers: [{ on: 'dash_end', effect: { type: 'chain', leaps: 6, reach: 24, damage: 40 } }],
  },
  whirlwind: {
    name: 'Whirlwind',
    schools: ['blade', 'wind'],
    icon: 'body',
    text: 'Four more blades, and a dash that comes back sooner.',
    limit: 1,
    fusionOf: ['circling-blades', 'second-wind'],
    changes: [
      { stat: 'blades', add: 4 },
      { stat: 'dashCooldownTicks', times: 0.75 },
    ],
  },
  'hall-of-mirrors': {
    name: 'Hall of Mirrors',
    schools: ['shield'],
    icon: 'parry',
    text: 'Each parry sends a beam back across the arena, for 60 damage.',
    limit: 1,
    fusionOf: ['ricochet', 'riposte'],
    triggers: [
      {
        on: 'parry',
        effect: { type: 'area', look: 'glare', radius: 1.2, ticks: 6, damage: 60, length: 90 },
      },
    ],
  },
  hailstorm: {
    name: 'Hailstorm',
    schools: ['wind'],
    icon: 'kill',
    text: 'Kills also loose 3 seekers of 20 damage.',
    limit: 1,
    fusionOf: ['shrapnel', 'scent'],
    triggers: [
      {
        on: 'kill',
        effect: { type: 'shots', look: 'seeker', count: 3, damage: 20, range: 45, turns: 0.08 },
      },
    ],
  },
  phalanx: {
    name: 'Phalanx',
    schools: ['blade'],
    icon: 'gun',
    text: 'Two more shots in each volley, packed closer.',
    limit: 1,
    fusionOf: ['fork', 'skewer'],
    changes: [
      { stat: 'shotsPerVolley', add: 2 },
      { stat: 'fanTurns', times: 0.7 },
    ],
  },
  apotheosis: {
    name: 'Apotheosis',
    schools: ['storm'],
    icon: 'special',
    text: 'Your special gives back 40% of its charge.',
    limit: 1,
    fusionOf: ['echo', 'zeal'],
    triggers: [{ on: 'special', effect: { type: 'charge', share: 0.4 } }],
  },
  supercell: {
    name: 'Supercell',
    schools: ['storm'],
    icon: 'ally',
    text: 'A storm cloud hunts for you: lightning through 3 enemies for 20 damage each, twice a second.',
    limit: 1,
    fusionOf: ['static', 'thunderhead'],
    triggers: [keepAllies('storm-cloud', 1)],
  },
  volcano: {
    name: 'Volcano',
    schools: ['flame'],
    icon: 'timer',
    text: 'Every 2 seconds, you erupt in a ring of 16 piercing flames, for 30 damage each.',
    limit: 1,
    fusionOf: ['brazier', 'greek-fire'],
    triggers: [
      {
        on: 'tick',
        every: 60,
        effect: {
          type: 'shots',
          look: 'blue-fire',
          count: 16,
          damage: 30,
          range: 24,
          hitRadius: 1.4,
          unitsPerSecond: 32,
          pierce: PIERCE_ALL,
        },
      },
    ],
  },
  guillotine: {
    name: 'Guillotine',
    schools: ['blade'],
    icon: 'timer',
    text: 'Every 3 seconds, a great blade crosses the arena for 70 damage, out and back.',
    limit: 1,
    fusionOf: ['chakram', 'executioner'],
    triggers: [
      {
        on: 'tick',
        every: 90,
        target: 'aimed',
        effect: {
          type: 'shots',
          look: 'great-blade',
          count: 1,
          damage: 70,
          range: 60,
          hitRadius: 4,
          unitsPerSecond: 45,
          pierce: PIERCE_ALL,
          returns: true,
        },
      },
    ],
  },
  hurricane: {
    name: 'Hurricane',
    schools: ['wind'],
    icon: 'dash',
    text: 'Your dash leaves a vortex for 2 seconds that drags enemies in: 50 damage a second.',
    limit: 1,
    fusionOf: ['gust', 'razor-wind'],
    triggers: [
      {
        on: 'dash',
        effect: {
          type: 'area',
          look: 'gale',
          radius: 8,
          ticks: 60,
          damage: 10,
          pulseTicks: 6,
          holdTicks: 8,
        },
      },
    ],
  },
  juggernaut: {
    name: 'Juggernaut',
    schools: ['shield'],
    icon: 'dash',
    text: 'Your dash ends in a shockwave of 50 damage that parries every shot in it.',
    limit: 1,
    fusionOf: ['shield-bash', 'clangour'],
    triggers: [
      {
        on: 'dash_end',
        effect: {
          type: 'area',
          look: 'clang',
          radius: 9,
          ticks: 5,
          damage: 50,
          push: 6,
          shots: 'parry',
        },
      },
    ],
  },
  jackpot: {
    name: 'Jackpot',
    schools: ['crowd'],
    icon: 'coin',
    text: 'Every second coin that you pick up rains gold on 8 enemies, for 60 damage around each.',
    limit: 1,
    fusionOf: ['patron', 'coin-toss'],
    triggers: [
      {
        on: 'coin',
        every: 2,
        target: { enemies: 8 },
        effect: { type: 'area', look: 'pelt', radius: 3, ticks: 8, damage: 60 },
      },
    ],
  },
  menagerie: {
    name: 'Menagerie',
    schools: ['crowd'],
    icon: 'ally',
    text: 'The stands loose 2 bears, which each maul for 40 damage every second.',
    limit: 1,
    fusionOf: ['hecklers', 'mastiff'],
    triggers: [keepAllies('bear', 2)],
  },
};
