import type { PixelArt } from '@void-gladiator/protocol';
import { RESERVED_COLORS } from '../../looks/reserved-colors.ts';
import { splitAnimations } from '../sprite-sheet.ts';

export const ACT_ONE_ENEMY_SPRITES: PixelArt['actors'] = {
  // A beetle that rears up to bite.
  mite: {
    palette: { L: 0xc4f8a4, M: 0x78dc62, D: 0x38903c, k: 0x14101c, r: RESERVED_COLORS.hazard },
    color: 0x78dc62,
    turns: false,
    animations: splitAnimations(`
      .L.L. L...L | L...L .L.L. | L...L | .LLM.
      .LLM. .LLM. | .LLM. .LLM. | L.L.M | MrMrM
      LkMkM LkMkM | LkMkM LkMkM | LrMrM | MMMMD
      MMMMD MMMMD | MMMMD MMMMD | .MMD. | LkkkL
      D.D.D D.D.D | .D.D. D.D.D | .D.D. | .L.L.
    `),
  },
  // A hooded bowman.
  archer: {
    palette: {
      L: 0xc0b4ff,
      M: 0x8e7cf4,
      D: 0x5644b4,
      w: 0xdcc8a4,
      e: 0xffffff,
      k: 0x14101c,
      r: RESERVED_COLORS.hazard,
    },
    color: 0x8e7cf4,
    turns: true,
    animations: splitAnimations(`
      ..L..w.. | ..L..w.. .L...w.. | .L...w.. | L.....w.
      .LLM..w. | .LLM..w. .LLM..w. | LLM...w. | LLMM...w
      LLkkM..w | LLkkM..w LLkkM..w | LkkM..w. | LLkkM..w
      LMkeM..w | LMkeM..w LMkeM..w | MkrM..w. | LMkeM..w
      .MMMLLLw | .MMMLLLw .MMMLLLw | LLeeeeer | .MMMLLLw
      LMMD...w | LMMD...w LMMD...w | MMMD..w. | LMMD...w
      LMDD..w. | LMDD..w. LMDD..w. | MMDD..w. | .MDD...w
      .D.D.w.. | D...Dw.. ..D..w.. | D..D.w.. | D...D.w.
    `),
  },
  // A bone-coloured dog that crouches before it lunges.
  hound: {
    palette: { L: 0xf8ece4, M: 0xd0bcb8, D: 0x907880, k: 0x14101c, r: RESERVED_COLORS.hazard },
    color: 0xe8d8d0,
    turns: true,
    animations: splitAnimations(`
      .....L... .....L... | .....L... ......... | M........ | ....L....
      M....LL.. .....LL.. | M....LL.. .....L... | M........ | ....LLrLL
      MLLLDLkLL MLLLDLkLL | MLLLDLkLL M....LL.. | .LL..L... | MLLLDMMkL
      .LLLDMMMM .LLLDMMMM | .LLLDMMMM MLLLDLkLL | .MMLDLL.. | .MMMMMk..
      .MMMMMD.. .MMMMMD.. | .MMMMMD.. .LLLDMMMM | .MMMDLrLL | MD..DMMLL
      .MD..MD.. .MD..MD.. | MD....MD. .MMMMMD.. | .D.MMMMkk | M.....MM.
      .M...M... .M...M... | M.......M ..MD.MD.. | MM..MMMLL | .........
    `),
  },
  // An eye in a spiked wheel.
  spindle: {
    palette: {
      L: 0xa8acff,
      M: 0x6870f0,
      D: 0x4040b0,
      S: 0xd0c8d0,
      s: 0x8c8498,
      e: 0xffffff,
      k: 0x14101c,
      r: RESERVED_COLORS.hazard,
    },
    color: 0x6870f0,
    turns: false,
    animations: splitAnimations(`
      ....S.... ......... | ....S.... ......... | ......... ......... | ....S....
      ...SSs... .S..S..s. | ...SSs... .S..S..s. | ....S.... ..S...s.. | .S..S..S.
      ...LLM... ..SLLMs.. | ...LLM... ..SLLMs.. | ...LLM... .S.LLM.s. | ..SLLMS..
      .SLLkMDs. ..LLkMD.. | .SLLkMDs. ..LLkMD.. | ..LrrrD.. ..LrrrD.. | ..LLeMD..
      SSLkekDss .SLkekDs. | SSLkekDss .SLkekDs. | .SLrkrDs. ..LrerD.. | SSLeeeDss
      .sMMkDDs. ..MMkDD.. | .sMMkDDs. ..MMkDD.. | ..MrrrD.. ..MrrrD.. | ..MMeDD..
      ...DDD... ..SDDDs.. | ...DDD... ..SDDDs.. | ...DDD... .S.DDD.s. | ..SDDDs..
      ...Sss... .s..s..s. | ...Sss... .s..s..s. | ....s.... ..s...s.. | .S..s..s.
      ....s.... ......... | ....s.... ......... | ......... ......... | ....s....
    `),
  },
};
