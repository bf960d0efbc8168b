// Every sound of the game, as data for `audio` to synthesize. It is not part of the rules.
import type { Sounds } from '@void-gladiator/protocol';
import { CROWD } from './crowd.ts';
import { FIGHT_EFFECTS } from './effects/fight.ts';
import { INFORMING_EFFECTS } from './effects/informing.ts';
import { JINGLE_EFFECTS } from './effects/jingles.ts';
import { PROOF_EFFECTS } from './effects/proofs.ts';
import { WEAPON_EFFECTS } from './effects/weapons.ts';
import { BOSS_MUSIC } from './music/boss.ts';
import { PILLARS_MUSIC } from './music/pillars.ts';
import { PROOFS_MUSIC } from './music/proofs.ts';
import { SAND_MUSIC } from './music/sand.ts';
import { TITLE_MUSIC } from './music/title.ts';
import { VENTS_MUSIC } from './music/vents.ts';

export const SOUNDS: Sounds = {
  effects: {
    ...INFORMING_EFFECTS,
    ...WEAPON_EFFECTS,
    ...FIGHT_EFFECTS,
    ...JINGLE_EFFECTS,
    ...PROOF_EFFECTS,
  },
  crowd: CROWD,
  music: {
    title: TITLE_MUSIC,
    sand: SAND_MUSIC,
    pillars: PILLARS_MUSIC,
    vents: VENTS_MUSIC,
    boss: BOSS_MUSIC,
    proofs: PROOFS_MUSIC,
  },
  defaultMusic: 'sand',
};
