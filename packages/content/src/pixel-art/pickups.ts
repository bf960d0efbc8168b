import type { PixelArt } from '@void-gladiator/protocol';

export const PICKUP_SPRITES: PixelArt['pickups'] = {};
