import type { PixelArt } from '@void-gladiator/protocol';

export const CHAMPION_SPRITES: PixelArt['actors'] = {};
