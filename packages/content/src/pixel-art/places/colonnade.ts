// Act II: a marble court by moonlight, with a mosaic in the middle.
import type { PlaceArt } from '@void-gladiator/protocol';
import { splitFrames, splitRows } from '../sprite-sheet.ts';
import { SPECTATORS } from './crowd.ts';

const PILLAR = splitRows(`
  .MMMMMMMH.
  MMMMMMMMHH
  HHHHHHWWWw
  WvWwwwwvwv
  .wwvwvvvv.
  .HWMWHwWv.
  .HWMWHwWv.
  .HWMWHwWv.
  .HWMWHwWv.
  WHWMWHwWvv
  HMHHHHWWww
  WHMMHHWWwv
  .wWWWwwwv.
`);
const GATE = splitRows(`
  .......HHHH.......
  ...HHHHwwwwHHHH...
  HHHHHHHHHHHHHHHHHH
  .HwkkikkikkikkiHw.
  .HwkkikkikkikkiHw.
  .HwkkikkikkikkiHw.
  HHWkkikkikkikkHHWw
`);
const BANNER = splitRows(`
  HHHHH.
  PPPPP-
  PYPYP-
  PPYPP-
  PPPPP-
  pPPPp-
  -pPp-.
`);
const IVY = splitRows(`
  .GGgG.g
  gGg.GgG
  .g..gG.
  .G...g.
  .g..g..
`);

export const COLONNADE: PlaceArt = {
  ground: 0x28323e,
  light: 0xb0ccf0,
  shade: 0x080a16,
  palette: {
    // Slabs, their lit edges, joints and veins, and the mosaic.
    a: 0x2c3644,
    A: 0x323d4c,
    b: 0x27303e,
    B: 0x2d3746,
    j: 0x202836,
    e: 0x394454,
    t: 0x253c42,
    u: 0x3e454c,
    d: 0x22293c,
    // Marble from light to dark, iron, banners and ivy.
    M: 0xb4bccc,
    H: 0x8c98b0,
    W: 0x6a7690,
    w: 0x4e5872,
    v: 0x343c54,
    k: 0x0c0e1a,
    n: 0x121624,
    m: 0x303a52,
    i: 0x3c4458,
    P: 0x2c6464,
    p: 0x20484e,
    Y: 0xa0b0b4,
    G: 0x40684c,
    g: 0x2a483c,
  },
  floor: {
    tiles: splitFrames(`
      AAAAAAAAAAAAAAAj BBBBBBBBBBBBBBBj
      Aaaaaaaaaaaaaaaj Bbbbbbbbbbbbbbbj
      Aaaaaaaaaaaaaaaj Bbbbbbbbbbbbbbbj
      Aaaaaaaaaaaaaaaj Bbbbbbbbbbbbbbbj
      Aaaaaaaaaaaaaaaj Bbbbbbbbbbbbbbbj
      Aaaaaaaaaaaaaaaj Bbbbbbbbbbbbbbbj
      Aaaaaaaaaaaaaaaj Bbbbbbbbbbbbbbbj
      Aaaaaaaaaaaaaaaj Bbbbbbbbbbbbbbbj
      Aaaaaaaaaaaaaaaj Bbbbbbbbbbbbbbbj
      Aaaaaaaaaaaaaaaj Bbbbbbbbbbbbbbbj
      Aaaaaaaaaaaaaaaj Bbbbbbbbbbbbbbbj
      jjjjjjjjjjjjjjjj jjjjjjjjjjjjjjjj
    `),
    veins: [
      { rows: ['+'], count: 30, length: 9 },
      { rows: ['e'], count: 26, length: 5 },
      { rows: ['-'], count: 10, length: 5 },
    ],
    border: splitRows(`
      dddddd
      AAAAdA
      AddAdA
      AdAAdA
      AddddA
      AAAAAA
      jjjjjj
    `),
    rings: [
      {
        radius: 12,
        width: 3,
        repeats: 16,
        rows: ['jjjj', 'uuuu', 'tddt', 'tttt', 'dttd', 'uuuu'],
      },
      {
        radius: 9,
        width: 9,
        repeats: 8,
        rows: splitRows(`
          dddddddddddd
          uddddddddddA
          uddddttddddA
          uudddttdddAA
          uuddttttddAA
          uuudttttdAAA
          uuuuttttAAAA
          uuuuuttAAAAA
          uuuuuuAAAAAA
          jjjjjjjjjjjj
          tttttttttttt
          uuuuuuuuuuuu
        `),
      },
    ],
    patches: [4, 22, 44, 62].map((x) => ({
      x,
      y: 10,
      width: 7,
      height: 60,
      slant: 0.7,
      steps: 2.2,
    })),
  },
  wall: {
    face: splitRows(`
      HHHHHHHH
      wWwWwWwW
      HWvnnnvv
      HWnnnnnv
      HWnnnnnv
      HWnnnnnv
      HHWvvvvW
    `),
    top: splitRows(`
      HHHHHHHH
      WWwvvvvw
      wwwwwwww
      vvvvvvvv
      nnnnnnnn
      nnnnnnnn
    `),
    ornaments: [
      { rows: GATE, xs: [39] },
      { rows: BANNER, xs: [11, 27, 51, 67], rise: 0 },
      { rows: IVY, xs: [3, 20, 59, 74], rise: 0 },
    ],
  },
  stands: ['n', 'n', 'n', 'n', 'm'],
  crowd: { ...SPECTATORS, clothes: [0x8890a0, 0x9094a0, 0x4c5c8c, 0x40706c, 0x6c5488, 0x7c6070] },
  pillar: { radius: 2.5, rows: PILLAR },
  vent: { bars: ['ik'], rim: ['i'] },
};
