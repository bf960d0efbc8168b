import { colossus } from '../bosses/colossus.ts';
import { duelist } from '../bosses/duelist.ts';
import { lookup } from '../lookup.ts';
import type { EnemyKind } from '../vocabulary/enemy.ts';
import { archer, hound, mite, spindle } from './act-one.ts';

export const ENEMIES: Readonly<Record<string, EnemyKind>> = {
  mite,
  archer,
  hound,
  spindle,
  duelist,
  colossus,
};

export const enemyKind = lookup('enemy', ENEMIES);

/** An elite or a boss. */
export const isChampion = (id: string): boolean => enemyKind(id).rank !== 'common';
