import type { PixelArt } from '@void-gladiator/protocol';
import { CHARIOTEER } from './charioteer.ts';
import { COLOSSUS } from './colossus.ts';
import { DUELIST } from './duelist.ts';
import { ECLIPSE } from './eclipse.ts';
import { EMPEROR } from './emperor.ts';
import { GATEKEEPER } from './gatekeeper.ts';
import { MAW_FANG } from './maw-fang.ts';
import { MAW } from './maw.ts';
import { MINOTAUR } from './minotaur.ts';
import { TWIN } from './twin.ts';

export const CHAMPION_SPRITES: PixelArt['actors'] = {
  duelist: DUELIST,
  charioteer: CHARIOTEER,
  twin: TWIN,
  colossus: COLOSSUS,
  gatekeeper: GATEKEEPER,
  eclipse: ECLIPSE,
  minotaur: MINOTAUR,
  emperor: EMPEROR,
  maw: MAW,
  'maw-fang': MAW_FANG,
};
