import type { PixelArt, PixelSprite, Rgb } from '@void-gladiator/protocol';
import { SCHOOL_COLORS } from '../looks/school-colors.ts';
import { splitFrames } from './sprite-sheet.ts';

const { storm, flame, blade, wind, shield, crowd } = SCHOOL_COLORS;
const GOLD = { g: 0xffd75a, h: 0xb8862a };

/** The keys are `w` for white, `l`, `m` and `d` for the three shades, and `g` and `h` for gold. */
const emblem = ([l, m, d]: readonly [Rgb, Rgb, Rgb], sheet: string): PixelSprite => ({
  palette: { w: 0xffffff, l, m, d, ...GOLD },
  frames: splitFrames(sheet),
});

/** The pictures on cards, each 12 pixels square. */
// prettier-ignore
export const EMBLEMS: PixelArt['emblems'] = {
  storm: emblem([0xd9ccff, storm, 0x6a4fd0], `
    .....wlllmd.
    ....wllmmd..
    .d..wlmmd...
    d..wlmmd....
    ...wlmmllll.
    ..wlmmmmmmd.
    ..mdddlmmd..
    .....wlmd..d
    .....lmd..d.
    ....wmd.....
    ....ld......
    ...ld.......`),
  flame: emblem([0x8fc4ff, flame, 0x1c45b8], `
    ......m.....
    .....mm.....
    .....mmd..m.
    ..m.mmmd....
    ..mmmlmmd...
    .mmmmllmd.d.
    .mmmlllmmdd.
    .mmllwllmmd.
    .mmlwwwlmmd.
    .dmlwwwwlmd.
    ..dmlwwlmd..
    ...ddmmdd...`),
  blade: emblem([blade, 0xa9b4c8, 0x6b7590], `
    ww........ww
    wlm......wlm
    .wlm....wlm.
    ..wlm..wlm..
    ...wlmwlm...
    ....wwlm....
    ....wlmd....
    .g.wlmwlm.g.
    ..gld..wlg..
    ..hg....gh..
    .h..g..g..h.
    g..........g`),
  wind: emblem([0xc2ffeb, wind, 0x1fa67c], `
    .....lll....
    ....m...l...
    ....m...w...
    ........l.l.
    ddmmmlll...w
    ...........l
    .dddmmmllll.
    ............
    ddmmmmlll...
    .........w..
    ......m..l..
    .......ml...`),
  shield: emblem([0xc4ecff, shield, 0x2f7fb5], `
    .wllllllllm.
    .lmmmmddddm.
    .lmmmghdddm.
    .lmmmghdddm.
    .lmggwgghdm.
    .lmhhgghhdm.
    .lmmmghdddm.
    .lmmmghdddm.
    ..lmmghddm..
    ...lmmddm...
    ....lmdm....
    .....lm.....`),
  crowd: emblem([0xd6ffb8, crowd, 0x4c9e2e], `
    .....lm.....
    .g...lm...g.
    ....llm.....
    ....lmd.....
    ...llmllllm.
    gg.lmmmmmmmd
    ghllmmmdddd.
    ghlmmmmmmmmd
    ghlmmmmdddd.
    ghmmmmmmmmd.
    hh.dmmmddd..
    ....dddddd..`),
  edict: emblem([0xf4e6c0, 0xd2bb86, 0xd03a48], `
    .hmllllllmh.
    ghmmmmmmmmhg
    ..llllllll..
    ..lhhhhhhl..
    ..llllllll..
    ..lhhhhlll..
    ..llllllll..
    ..lhhllddl..
    ..llllddwd..
    ghmmmmddddhg
    .hmllllddmh.
    ......d..d..`),
  laurel: emblem([0xfff3b0, GOLD.g, GOLD.h], `
    ...l....l...
    ..lm....ml..
    l.md....dm.l
    mmd......dmm
    .md......dm.
    l.dl....ld.l
    mmdm....mdmm
    .mmd....dmm.
    ...dm..md...
    .lmmdmmdmml.
    ....dhhd....
    ...d....d...`),
};
