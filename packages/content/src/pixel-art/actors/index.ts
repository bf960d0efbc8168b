// In the palettes, L, M and D are the light, middle and dark of the body, lit from the top left.
// Black is k, and r is the red that an enemy shows only while it attacks.
import type { PixelArt } from '@void-gladiator/protocol';
import { ACT_ONE_ENEMY_SPRITES } from './act-one.ts';
import { ACT_THREE_ENEMY_SPRITES } from './act-three.ts';
import { ACT_TWO_ENEMY_SPRITES } from './act-two.ts';
import { ALLY_SPRITES } from './allies.ts';
import { GLADIATOR_SPRITES } from './gladiators.ts';

export const ACTOR_SPRITES: PixelArt['actors'] = {
  ...GLADIATOR_SPRITES,
  ...ALLY_SPRITES,
  ...ACT_ONE_ENEMY_SPRITES,
  ...ACT_TWO_ENEMY_SPRITES,
  ...ACT_THREE_ENEMY_SPRITES,
};
