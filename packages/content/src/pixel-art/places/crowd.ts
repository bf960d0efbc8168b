import type { CrowdArt } from '@void-gladiator/protocol';
import { splitFrames } from '../sprite-sheet.ts';

/** The spectators of every place. Each place gives them its own clothes. */
export const SPECTATORS: Omit<CrowdArt, 'clothes'> = {
  hair: [0x6a4a34, 0x7c5c3a, 0x584444, 0x8c7850, 0x807c84],
  skin: [0xb89478, 0xa87e60, 0x94684a, 0xbca08a],
  poses: {
    sit: splitFrames(`
      ......
      ..HH..
      ..SS..
      .CCCC.
    `),
    stand: splitFrames(`
      ..HH..
      ..SS..
      .CCCC.
      .cCCc.
    `),
    cheer: splitFrames(`
      S.HH.S ..HH..
      C.SS.C S.SS.S
      .CCCC. cCCCCc
      ..CC.. ..CC..
    `),
    flag: splitFrames(`
      ..HH.XX ..HH...
      ..SS.XX ..SS.XX
      .CCCCS. .CCCCXX
      .cCC... .cCC...
    `),
    // A branch of laurel.
    hold: splitFrames(`
      X.X.HH. .X..HH.
      .XX.SS. XXX.SS.
      .XSCCCC .XSCCCC
      ...cCCc ...cCCc
    `),
  },
};
