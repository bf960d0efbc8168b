import type { PixelArt } from '@void-gladiator/protocol';
import { COLONNADE } from './colonnade.ts';
import { FURNACE } from './furnace.ts';
import { SAND } from './sand.ts';

export const PLACES: PixelArt['places'] = { sand: SAND, pillars: COLONNADE, vents: FURNACE };
