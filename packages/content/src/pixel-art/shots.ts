import type { PixelArt } from '@void-gladiator/protocol';

export const SHOT_SPRITES: PixelArt['shots'] = {};
