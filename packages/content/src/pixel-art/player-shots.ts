import type { PixelArt, PixelSprite } from '@void-gladiator/protocol';
import { RESERVED_COLORS } from '../looks/reserved-colors.ts';
import { SCHOOL_COLORS } from '../looks/school-colors.ts';
import { splitFrames } from './sprite-sheet.ts';

const palette = {
  w: 0xffffff,
  l: RESERVED_COLORS.playerShot,
  c: RESERVED_COLORS.player,
  d: 0x2a93b8,
  s: SCHOOL_COLORS.shield,
  n: 0x3a78b4,
  g: SCHOOL_COLORS.crowd,
  e: 0x4a9c3c,
};

const sprite = (sheet: string): PixelSprite => ({ palette, frames: splitFrames(sheet) });

/**
 * The players' shots that are particular things. The painter adds a trail. A `-diagonal` sprite
 * points down and to the right. The other shots are drawn from their style.
 */
export const PLAYER_SHOT_SPRITES: PixelArt['shots'] = {
  trident: sprite(`
    ....cllw.
    ...c.....
    dccllllww
    ...c.....
    ....cllw.
  `),
  'trident-diagonal': sprite(`
    .........
    .d.......
    ..c.cc...
    ...l..l..
    ..c.l..w.
    ..c..l...
    ...l..w..
    ....w..w.
    .........
  `),
  needle: sprite(`
    d.dccllwwww..
  `),
  claw: sprite(`
    dclw.
    .....
    .dclw
    .....
    dclw.
  `),
  'claw-diagonal': sprite(`
    ...d...
    ....c..
    ..d..l.
    d..c..w
    .c..l..
    ..l..w.
    ...w...
  `),
  seeker: sprite(`
    dc...
    .cll.
    ..lww
    .cll.
    dc...
  `),
  'seeker-diagonal': sprite(`
    ...d.
    ...c.
    ..llc
    dclww
    ..cww
  `),
  blade: sprite(`
    ...w... .w.....
    ...lc.. .lc..lw
    .ccld.. ..ldlc.
    wll.llw ..d.d..
    ..dlcc. .cldl..
    ..cl... wl..cl.
    ...w... .....w.
  `),
  shard: sprite(`
    dcl
  `),
  reflected: sprite(`
    ..l..
    .c.c.
    l.w.l
    .c.c.
    ..l..
  `),
  'coin-shot': sprite(`
    .ggg. ..g.. ..g.. ..g..
    gwwge .gwe. ..w.. .ewg.
    gwgge .gwe. ..w.. .ewg.
    gggee .gge. ..g.. .egg.
    .eee. ..e.. ..e.. ..e..
  `),
  discus: sprite(`
    ..www.. ..ssw.. ..sss.. ..wss..
    .snnnw. .snnnw. .snnns. .wnnns.
    snnsnns snnsnnw snnsnns wnnsnns
    snswsns snswsnw snswsns wnswsns
    snnsnns snnsnns snnsnns snnsnns
    .snnns. .snnns. .wnnns. .snnns.
    ..sss.. ..sss.. ..www.. ..sss..
  `),
};
