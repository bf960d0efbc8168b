import { charioteer } from '../bosses/charioteer.ts';
import { colossus } from '../bosses/colossus.ts';
import { duelist } from '../bosses/duelist.ts';
import { eclipse } from '../bosses/eclipse.ts';
import { emperor } from '../bosses/emperor.ts';
import { gatekeeper } from '../bosses/gatekeeper.ts';
import { maw, mawFang } from '../bosses/maw.ts';
import { minotaur } from '../bosses/minotaur.ts';
import { twin } from '../bosses/twins.ts';
import { createGetterById, withUniformFields } from '../lookup.ts';
import type { EnemyKind } from '../types/enemy.ts';
import { archer, hound, mite, spindle } from './act-one.ts';
import { augur, hive, serpent, serpentCoil, wraith } from './act-three.ts';
import { hydra, hydraHalf, hydraSpawn, mortar, netter, scutum } from './act-two.ts';

export const ENEMIES: Readonly<Record<string, EnemyKind>> = {
  mite,
  archer,
  hound,
  spindle,
  duelist,
  colossus,
  gatekeeper,
  scutum,
  hydra,
  'hydra-half': hydraHalf,
  'hydra-spawn': hydraSpawn,
  mortar,
  netter,
  charioteer,
  eclipse,
  minotaur,
  wraith,
  augur,
  serpent,
  'serpent-coil': serpentCoil,
  hive,
  twin,
  emperor,
  maw,
  'maw-fang': mawFang,
};

export const getEnemyKind = createGetterById('enemy', withUniformFields(ENEMIES));

export const isEliteOrBoss = (id: string): boolean => getEnemyKind(id).rank !== 'common';
