import type { Looks } from '@void-gladiator/protocol';
import { ACT_ONE_ENEMY_LOOKS } from './act-one-sprites.ts';
import { ACT_THREE_ENEMY_LOOKS } from './act-three-sprites.ts';
import { ACT_TWO_ENEMY_LOOKS } from './act-two-sprites.ts';
import { ALLY_LOOKS } from './ally-sprites.ts';
import { BOSS_LOOKS } from './boss-sprites.ts';
import { ELITE_LOOKS } from './elite-sprites.ts';
import { GLADIATOR_LOOKS } from './gladiator-sprites.ts';
import { MASTERY_LOOKS } from './masteries.ts';
import { SCHOOL_COLORS } from './school-colors.ts';
import { SHOT_LOOKS } from './shots.ts';
import { ZONE_LOOKS } from './zones.ts';
import { ICON_LOOKS } from './icons.ts';
import { FLOOR_LOOKS } from './floors.ts';

/**
 * The sprite, glyphs and colours of everything in the arena. A View's `look` fields are keys here.
 */
export const LOOKS: Looks = {
  actors: {
    ...GLADIATOR_LOOKS,
    ...ALLY_LOOKS,
    ...ACT_ONE_ENEMY_LOOKS,
    ...ACT_TWO_ENEMY_LOOKS,
    ...ACT_THREE_ENEMY_LOOKS,
    ...ELITE_LOOKS,
    ...BOSS_LOOKS,
  },
  shots: SHOT_LOOKS,
  zones: ZONE_LOOKS,
  icons: ICON_LOOKS,
  floors: FLOOR_LOOKS,
  masteries: MASTERY_LOOKS,
  lightning: SCHOOL_COLORS.storm,
  burning: SCHOOL_COLORS.flame,
};
