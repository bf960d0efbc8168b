// Act III: sooty iron plates inside brick walls. Its fires are dull, and are all in the wall.
import type { PlaceArt } from '@void-gladiator/protocol';
import { splitFrames, splitRows } from '../sprite-sheet.ts';
import { SPECTATORS } from './crowd.ts';

const GATE = splitRows(`
  .I..I..II..I..I.
  IIIIIIIIIIIIIIII
  IikkkkkkkkkkkkiI
  IiiIiIijjiIiIiiI
  IijjjjjkkjjjjjiI
  IiiIiIijjiIiIiiI
  IiiiiiikkiiiiiiI
`);
const OVEN = splitRows(`
  ...IIi....
  ...Iij....
  ..IIiij...
  .IikkkkiI.
  IikekkekiI
  IieEeEEeiI
  IiEFEFFEiI
`);
const CHAIN = splitRows(`
  .I.
  I.i
  .I.
  I.i
  .i.
`);

export const FURNACE: PlaceArt = {
  ground: 0x302c2e,
  light: 0xe09858,
  shade: 0x0c080a,
  palette: {
    // Plates, their lit edges, rivets and seams, rust, and the embers under a grate.
    a: 0x342f30,
    A: 0x3d3838,
    b: 0x332c2b,
    B: 0x3b3432,
    r: 0x4c4848,
    j: 0x241f20,
    c: 0x463028,
    u: 0x34190f,
    // Brick from light to dark, iron, and the fire in the ovens.
    W: 0x6a4c3c,
    w: 0x543c32,
    v: 0x34241f,
    k: 0x100c0e,
    n: 0x161214,
    m: 0x3a2e2c,
    I: 0x747078,
    i: 0x4c484e,
    e: 0x4c2818,
    E: 0x80441e,
    F: 0xa86c34,
  },
  floor: {
    isStaggered: true,
    tiles: splitFrames(`
      AAAAAAAAAAAAAAAAAAAj BBBBBBBBBBBBBBBBBBBj AAAAAAAAAAAAAAAAAAAj
      Araaaaaaaraaaaaaaraj Brbbbbbbbrbbbbbbbrbj Araaaaaaaaaaaaaaaraj
      Aaaaaaaaaaaaaaaaaaaj Bbbbbbbbbbbbbbbbbbbj AaaaAaaaAaaaAaaaaaaj
      Aaaaaaaaaaaaaaaaaaaj Bbbbbbbbbbbbbbbbbbbj AaaAaaaAaaaAaaaAaaaj
      Aaaaaaaaaaaaaaaaaaaj Bbbbbbbbbbbbbbbbbbbj Aaaaaaaaaaaaaaaaaaaj
      Aaaaaaaaaaaaaaaaaaaj Bbbbbbbbbbbbbbbbbbbj AaaaaAaaaAaaaAaaaaaj
      Aaaaaaaaaaaaaaaaaaaj Bbbbbbbbbbbbbbbbbbbj AaaaaaAaaaAaaaAaaaaj
      Araaaaaaaraaaaaaaraj Brbbbbbbbrbbbbbbbrbj Araaaaaaaaaaaaaaaraj
      Aaaaaaaaaaaaaaaaaaaj Bbbbbbbbbbbbbbbbbbbj Aaaaaaaaaaaaaaaaaaaj
      jjjjjjjjjjjjjjjjjjjj jjjjjjjjjjjjjjjjjjjj jjjjjjjjjjjjjjjjjjjj
    `),
    veins: [{ rows: ['j', 'c'], count: 12, length: 6 }],
    border: splitRows(`
      cccccjcccccj
      bbbbbjcbbbbj
      jjjjjjjjjjjj
      ccjcccccjccc
      bbjbbbcbjbbb
      jjjjjjjjjjjj
    `),
    specks: [
      { rows: ['-'], count: 200 },
      { rows: ['.cc', 'cc.'], count: 14 },
    ],
    patches: [
      ...[8, 24, 54, 70].map((x) => ({ x, y: 2, width: 12, height: 16, steps: 4.5 })),
      { x: 27, y: 24, width: 14, height: 8, steps: -1.5 },
      { x: 52, y: 16, width: 10, height: 7, steps: -1.5 },
      { x: 46, y: 33, width: 16, height: 6, steps: -1.5 },
    ],
  },
  wall: {
    face: splitRows(`
      IIIIIIIiIIII
      vvvvvvvvvvvv
      WWWWWvWWwWWv
      wwwwwvwwwwwv
      WWvWWWWWvWwW
      wwvwwwwwvwww
      vvvvvvvvvvvv
    `),
    top: splitRows(`
      IIIIIIIiIIII
      WWWWWvwwwwwv
      wwvwwwwwvwww
      vvvvvvvvvvvv
      nnnnnnnnnnnn
      nnnnnnnnnnnn
    `),
    ornaments: [
      { rows: GATE, xs: [39] },
      { rows: OVEN, xs: [8, 24, 54, 70] },
      { rows: CHAIN, xs: [16, 31, 47, 62], rise: 0 },
    ],
  },
  stands: ['n', 'n', 'n', 'n', 'm'],
  crowd: { ...SPECTATORS, clothes: [0x6c6468, 0x74503c, 0x585070, 0x7c6c50, 0x4c5c5c, 0x68444c] },
  vent: { bars: ['AAA', 'Akk', 'Auu'], rim: ['jjjjjj', 'rAAAAr', 'AAAAAA'] },
};
