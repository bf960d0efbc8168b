import { createGetterById } from './lookup.ts';
import type { Difficulty } from './types/modifiers.ts';

export const DIFFICULTIES: Readonly<Record<string, Difficulty>> = {
  recruit: {
    name: 'Recruit',
    text: 'Two more hearts and slower, weaker enemies, for half the score',
    scoreBonus: -0.5,
    rules: { enemyHealth: 0.8, enemySpeed: 0.85, enemyShotSpeed: 0.85, enemyCount: 0.85 },
    changes: [{ stat: 'maxHealth', add: 2 }],
  },
  gladiator: { name: 'Gladiator', text: 'The fight as it is meant to be', scoreBonus: 0 },
  legend: {
    name: 'Legend',
    text: 'More, faster and tougher enemies, for half as much score again',
    scoreBonus: 0.5,
    rules: { enemyHealth: 1.2, enemySpeed: 1.15, enemyShotSpeed: 1.15, enemyCount: 1.2 },
  },
};

export const getDifficulty = createGetterById('difficulty', DIFFICULTIES);
