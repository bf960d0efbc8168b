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
  PPPPp-
  PPYPp-
  PYPYp-
  PPYPp-
  PPPPp-
  Pp.Pp-
`);

export const SAND: PlaceArt = {
  ground: 0x40342a,
  light: 0xd8b888,
  shade: 0x0e0a14,
  palette: {
    // Sand, bones, wood and iron.
    s: 0x44372a,
    b: 0x6c604e,
    d: 0x584c3c,
    o: 0x2c231e,
    e: 0x5a4632,
    i: 0x5a5654,
    // Sandstone from light to dark, and the banners.
    H: 0x9c8564,
    W: 0x7c674c,
    w: 0x62503c,
    v: 0x44362c,
    k: 0x120e12,
    n: 0x1c161c,
    m: 0x2e2426,
    P: 0x58407c,
    p: 0x402e5e,
    Y: 0xa8966c,
  },
  floor: {
    tiles: [Array<string>(8).fill('ssssssss')],
    ripplePixels: 5,
    rings: [
      { radius: 15, width: 15, repeats: 1, rows: ['s'] },
      {
        radius: 16,
        width: 2.5,
        repeats: 6,
        rows: splitRows(`
          ++++.+++++++..++
          ------.---------
          -------------.--
          ................
          +++..++++++.++++
        `),
      },
      { radius: 10, width: 0.5, repeats: 8, rows: ['---.--..'] },
      { radius: 5, width: 1, repeats: 4, rows: ['++.+++', '-----.'] },
    ],
    specks: [
      { rows: ['+'], count: 260 },
      { rows: ['-'], count: 260 },
      { rows: ['d.', '--'], count: 16 },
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
  stands: ['m', 'n', 'n', 'n'],
  crowd: { ...SPECTATORS, clothes: [0x8c8068, 0x7a5040, 0x4c6080, 0x5c7050, 0x6c5080, 0x86703e] },
  vent: { bars: ['ik'], rim: ['i'] },
};
