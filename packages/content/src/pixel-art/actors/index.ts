import type { PixelArt } from '@void-gladiator/protocol';

export const ACTOR_SPRITES: PixelArt['actors'] = {};
