import type { CrowdArt } from '@void-gladiator/protocol';
import { splitFrames } from '../sprite-sheet.ts';

/** The spectators of every place. Each place gives them its own clothes. */
export const SPECTATORS: Omit<CrowdArt, 'clothes'> = {
  hair: [0x4a342a, 0x5e4630, 0x3a3038, 0x7c6a48, 0x77727a],
  skin: [0xb08c70, 0x9c7458, 0x80593f, 0xb89a84],
  poses: {
    sit: splitFrames(`
      ......
      ......
      ..HH..
      ..FF..
      .CCCc.
    `),
    stand: splitFrames(`
      ......
      ..HH..
      ..FF..
      .CCCc.
      .SCcS.
    `),
    cheer: splitFrames(`
      .S..S. ......
      .CHHC. S.HH.S
      .CFFc. C.FF.c
      ..Cc.. .CCCc.
      ..Cc.. ..Cc..
    `),
    flag: splitFrames(`
      ..XXX. ....XX
      ..HHS. ..HHSX
      ..FFc. ..FFc.
      .CCC.. .CCC..
      .SCc.. .SCc..
    `),
    hold: splitFrames(`
      .XXXX.
      .XXXX.
      .SFFS.
      .CCCc.
      ..Cc..
    `),
  },
};
