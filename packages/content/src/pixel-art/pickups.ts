import type { PixelArt } from '@void-gladiator/protocol';
import { splitFrames } from './sprite-sheet.ts';

export const PICKUP_SPRITES: PixelArt['pickups'] = {
  // It beats.
  heart: {
    palette: { W: 0xffe4ec, M: 0xff7d9e, D: 0xc04878 },
    frames: splitFrames(`
      .MM.MM. .MM.MM. ....... .......
      MWMMMMD MWWMMMD .MM.MM. .MM.MM.
      MMMMMMD MWMMMMD .WMMMD. .WMMMD.
      .MMMMD. .MMMMD. .MMMMD. .MMMMD.
      ..MMD.. ..MMD.. ..MMD.. ..MMD..
      ...D... ...D... ...D... ...D...
    `),
  },
  // A star that twinkles.
  charge: {
    palette: { W: 0xffffff, M: 0x7dffd4, D: 0x30b898 },
    frames: splitFrames(`
      ...M... ...W... ...M... ...M...
      ..MWM.. ..WWM.. ..MMM.. ..MMM..
      MMWWMMD WWWMMMD MMMWWMD MMMMMWW
      .MMMMD. .MMMMD. .MWWMD. .MMMWW.
      .MM.MD. .MM.MD. .WW.MD. .MM.WW.
      .D...D. .D...D. .M...D. .D...M.
    `),
  },
  // Two chevrons, with a light that runs along them.
  frenzy: {
    palette: { W: 0xffffff, M: 0x94b4e8 },
    frames: splitFrames(`
      WW.MM.. MM.WW..
      .WW.MM. .MM.WW.
      ..WW.MM ..MM.WW
      .WW.MM. .MM.WW.
      WW.MM.. MM.WW..
    `),
  },
  // It spins. It is silver, because gold would look like an enemy's shot.
  coin: {
    palette: { W: 0xf4fff8, M: 0xb8ccc8, D: 0x748890 },
    frames: splitFrames(`
      .WW. .WW. .W.. .WW.
      WMMD .WM. .M.. .MD.
      WMMD .WM. .M.. .MD.
      .DD. .DD. .D.. .DD.
    `),
  },
};
