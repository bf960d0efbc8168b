// Banners, picks, feats and menus. Those that play over music use open fourths and fifths, which
// clash least with its changing keys. Victory and defeat stop the music, so they are tunes.
import type { Sounds, Tone } from '@void-gladiator/protocol';
import {
  brass,
  chime,
  delayed,
  event,
  feedback,
  HZ,
  sequence,
  sine,
  thud,
  triangle,
  whoosh,
} from '../tone-builders.ts';
import { crowdCry } from './fight.ts';

const gong = (hz: number, ms: number, gain: number): Tone[] =>
  [1, 1.52, 2.33, 3.41].map((ratio) => sine(hz * ratio, ms / Math.sqrt(ratio), gain / ratio));

const BANNERS: Sounds['effects'] = {
  banner: event(chime(HZ.D5, 350, 0.1)),
  'banner:wave': event(
    thud(130, 350, 0.22),
    brass(HZ.D4, 110, 0.13),
    delayed(170, [brass(HZ.A4, 330, 0.13)]),
  ),
  'banner:cleared': event(
    sequence([HZ.A4, HZ.D5, HZ.A5], 110, (hz) => chime(hz, 750, 0.14)),
    crowdCry(1.3, 2000, 0.12),
  ),
  'banner:champion': event(gong(98, 2400, 0.26), thud(110, 600, 0.22)),
  'banner:decree': event(gong(147, 1000, 0.2)),
  'banner:victory': event(
    delayed(
      350,
      sequence([HZ.G4, HZ.G4, HZ.G4], 130, (hz) => brass(hz, 70, 0.16)),
    ),
    delayed(
      740,
      sequence([HZ.C5, HZ.G4, HZ.C5], 280, (hz) => brass(hz, 190, 0.16)),
    ),
    delayed(
      1580,
      [HZ.C4, HZ.G4, HZ.C5, HZ.E5].map((hz) => brass(hz, 1200, 0.085)),
    ),
    delayed(1580, thud(130, 700, 0.25)),
    crowdCry(1.35, 4200, 0.13),
  ),
  'banner:defeat': event(
    delayed(
      600,
      sequence([HZ.A4, HZ.G4, HZ.F4, HZ.E4], 340, (hz) => brass(hz, 250, 0.11)),
    ),
    delayed(
      1960,
      [HZ.D3, HZ.A3, HZ.D4].map((hz) => brass(hz, 1100, 0.085)),
    ),
    crowdCry(0.5, 2200, 0.1),
  ),
};

const PICKS: Sounds['effects'] = {
  'pick:open': event(sequence([600, 700, 800], 70, (hz) => whoosh([hz, hz * 1.6], 90, 0.09))),
  'pick:take': event(sequence([HZ.D5, HZ.A5], 70, (hz) => chime(hz, 480, 0.15))),
  'pick:mastery': event(
    sequence([HZ.D4, HZ.A4, HZ.D5, HZ.E5, HZ.A5, HZ.D6], 90, (hz) => chime(hz, 1300, 0.11)),
    gong(HZ.D3, 1800, 0.16),
  ),
  'pick:edict': event(gong(110, 1400, 0.22)),
  'pick:buy': event(sequence([HZ.E6, HZ.D6, HZ.A5], 50, (hz) => chime(hz, 150, 0.09))),
  feat: event(
    sequence([HZ.A4, HZ.D5, HZ.E5, HZ.A5, HZ.E5, HZ.A5], 105, (hz) => chime(hz, 700, 0.13)),
  ),
};

const MENUS: Sounds['effects'] = {
  'menu:move': feedback(triangle(HZ.A5, 50, 0.11)),
  'menu:change': feedback(triangle([HZ.E5, HZ.A5], 80, 0.13)),
  'menu:confirm': feedback(sequence([HZ.D5, HZ.A5], 55, (hz) => triangle(hz, 140, 0.14))),
  'menu:back': feedback(sequence([HZ.D5, HZ.A4], 55, (hz) => triangle(hz, 130, 0.13))),
};

export const JINGLE_EFFECTS: Sounds['effects'] = { ...BANNERS, ...PICKS, ...MENUS };
