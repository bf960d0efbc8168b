// The arena's pixel art. It is no part of the rules, and replays do not store it.
import type { PixelArt } from '@void-gladiator/protocol';
import { ACTOR_SPRITES } from './actors/index.ts';
import { CHAMPION_SPRITES } from './champions/index.ts';
import { EMBLEMS } from './emblems.ts';
import { PICKUP_SPRITES } from './pickups.ts';
import { PLACES } from './places/index.ts';
import { PLAYER_SHOT_SPRITES } from './player-shots.ts';
import { SHOT_SPRITES } from './shots.ts';
import { WEAPON_PICTURES } from './weapon-pictures.ts';

export const PIXEL_ART: PixelArt = {
  actors: { ...ACTOR_SPRITES, ...CHAMPION_SPRITES },
  shots: { ...SHOT_SPRITES, ...PLAYER_SHOT_SPRITES },
  pickups: PICKUP_SPRITES,
  places: PLACES,
  emblems: EMBLEMS,
  weapons: WEAPON_PICTURES,
};
