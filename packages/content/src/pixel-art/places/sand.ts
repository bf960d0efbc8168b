// Act I: raked sand inside sandstone walls, with the bones of earlier shows.
import type { PlaceArt } from '@void-gladiator/protocol';
import { splitFrames, splitRows } from '../sprite-sheet.ts';
import { SPECTATORS } from './crowd.ts';

const RIBS = splitRows(`
  ..b..b........
  .b-.b-.b......
  .b-.b-.b-.b...
  bbbbbbbbbbbb.b
  .d--d--d--d--.
  ..d..d..d.....
`);
const SKULL = splitRows(`
  b.......b
  bb.bbb.bd
  .dbbbbbd-
  ..bobob-.
  ...bbd-..
  ...bd-...
`);
const SWORD = splitRows(`
  ......i.
  ...i.i-.
  ....i-..
  ...i-i..
  ..i-....
  +i-.....
  ++--....
`);
const WHEEL = splitRows(`
  ...eeeee...
  .ee--e--ee.
  .e-e.e.e-e.
  e-..eee...e
  ++++++++++-
  ..------...
`);
const SHIELD = splitRows(`
  ..eeeee..
  .edddd-e.
  eddiid--e
  +++i-d--e
  ..++++++-
  ....----.
`);
const BONE = splitRows(`
  b....b
  .bbbb-
  d----d
`);

const GATE = splitRows(`
  ....WWWHHWWW....
  .HHHwwwWWwwwHHH.
  .WwwkkikkikkwwW.
  .WwiiiiiiiiiiwW.
  .WvkkikkikkikvW.
  .WwkkikkikkikwW.
  .wvkkikkikkikvw.
`);
const BANNER = splitRows(`
  HHHHH.
  PPYPP-
  PYPYP-
  PPYPP-
  PPPPP-
  pPPPp-
  -pPp-.
`);

export const SAND: PlaceArt = {
  ground: 0x47372c,
  light: 0xe8b884,
  shade: 0x100a1a,
  palette: {
    // Sand, bones, wood and iron.
    s: 0x544230,
    b: 0x786c58,
    d: 0x62523e,
    o: 0x2c231e,
    e: 0x6c563c,
    i: 0x686462,
    // Sandstone from light to dark, and the banners.
    H: 0x9c8564,
    W: 0x7c674c,
    w: 0x62503c,
    v: 0x44362c,
    k: 0x120e12,
    n: 0x1c161c,
    m: 0x44362e,
    P: 0x58407c,
    p: 0x402e5e,
    Y: 0xa8966c,
  },
  floor: {
    tiles: [['s']],
    ripples: { spacingPixels: 4, clearRadius: 15 },
    rings: [
      {
        // A kerb of worn stones, half under the sand.
        radius: 14.5,
        width: 2,
        repeats: 6,
        rows: splitRows(`
          ---.----..---.-
          ddd-dddd-.+dd-d
          dd+-d+dd-..d+-d
          ---.----...--.-
        `),
      },
      // The marks of a rake, inside the kerb.
      { radius: 10.5, width: 1, repeats: 2, rows: ['+++++..+++.', '-----..---.'] },
    ],
    specks: [
      { rows: ['+'], count: 260 },
      { rows: ['-'], count: 200 },
      { rows: ['d.', '--'], count: 24 },
      ...splitFrames(`
        --...--...--... -.....
        ............... -.....
        ..--...--...--. ...-..
        ............... ...-..
      `).map((rows) => ({ rows, count: 4 })),
    ],
    decals: [
      { rows: RIBS, x: 10, y: 33 },
      { rows: SKULL, x: 68, y: 8 },
      { rows: SWORD, x: 15, y: 10 },
      { rows: WHEEL, x: 66, y: 34 },
      { rows: SHIELD, x: 57, y: 13 },
      { rows: BONE, x: 20, y: 36 },
      { rows: BONE, x: 72, y: 21 },
    ],
  },
  wall: {
    face: splitRows(`
      HHHHHHHHHHHHHHHW
      vvvvvvvvvvvvvvvv
      WWWWWWwvWWWWwWWv
      wWwwwwwvwwwwwwwv
      WWWvWWWWWwWvWWWW
      wwwvwwwwwwwvwWww
      vwvvvvwwvvvvvwvv
    `),
    top: splitRows(`
      HHHHHHHWHHHHHHHw
      WWwWWWWvWWWWwWWv
      wwwwwwwvwwwwwwwv
      vvvvvvvvvvvvvvvv
      nnnnnnnnnnnnnnnn
      nnnnnnnnnnnnnnnn
    `),
    ornaments: [
      { rows: GATE, xs: [15, 63] },
      { rows: BANNER, xs: [5, 26, 35, 43, 52, 73], rise: 0 },
    ],
  },
  stands: ['n', 'n', 'n', 'n', 'm'],
  crowd: { ...SPECTATORS, clothes: [0x8c8068, 0x7a5040, 0x4c6080, 0x5c7050, 0x6c5080, 0x86703e] },
  vent: { bars: ['ik'], rim: ['i'] },
};
