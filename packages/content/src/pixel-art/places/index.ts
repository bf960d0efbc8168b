import type { PixelArt } from '@void-gladiator/protocol';

export const PLACES: PixelArt['places'] = {};
