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
      LLL..... | LLL..... .LLL.... | .LL..w.. | LL....w.
      .LLMM.w. | .LLMM.w. LLLMM.w. | LLMM..w. | LMMM...w
      .Lkek..w | .Lkek..w .Lkek..w | Lkrk..w. | Lkek...w
      .MMkD..w | .MMkD..w .MMkD..w | MMkD..w. | .MkD...w
      LMMMMLLw | LMMMMLLw LMMMMLLw | LLeeeeer | LMMMMLLw
      LMMD...w | LMMD...w LMMD...w | MMMD..w. | .MMD...w
      .MMDD.w. | .MMDD.w. .MMDD.w. | MMDD..w. | .MMDD..w
      .D..D... | D....D.. ..DD.... | D..D.w.. | D...D.w.
    `),
  },
  // A bone-coloured dog that crouches before it lunges.
  hound: {
    palette: { L: 0xf0e0cc, M: 0xc4a890, D: 0x80645c, k: 0x14101c, r: RESERVED_COLORS.hazard },
    color: 0xdcc4ac,
    turns: true,
    animations: splitAnimations(`
      .....L... .....L... | .....L... ......... | M........ | ....L....
      M....LL.. .....LL.. | M....LL.. .....L... | M........ | ....LLrLL
      M...DLkLL M...DLkLL | M...DLkLL M....LL.. | .LL..L... | MLLLDMMkL
      .LLLDMMMD .LLLDMMMD | .LLLDMMMD .M..DLkLL | .MMLDLL.. | .MMMMMk..
      .MMMMMD.. .MMMMMD.. | .MMMMMD.. .LLLDMMMD | .MMMDLrLL | MD..DMMLL
      .MD..MD.. .MD..MD.. | MD....MD. .MMMMMD.. | .D.MMMMkk | M.....MM.
      .M...M... .M...M... | M.......M ..M.M.D.. | MM..MMMLL | .........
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
      ...SSs... .SS...Ss. | ...SSs... .SS...Ss. | ....S.... ......... | .S..S..S.
      ...LLM... .SSLLMss. | ...LLM... .SSLLMss. | ...LLM... ..SLLMS.. | ..SLLMS..
      .SLLkMDs. ..LLkMD.. | .SLLkMDs. ..LLkMD.. | ..LrrrD.. ..LrrrD.. | ..LLeMD..
      SSLkekDss ..LkekD.. | SSLkekDss ..LkekD.. | .SLrkrDs. ..LrerD.. | SSLeeeDss
      .sMMkDDs. ..MMkDD.. | .sMMkDDs. ..MMkDD.. | ..MrrrD.. ..MrrrD.. | ..MMeDD..
      ...DDD... .SsDDDss. | ...DDD... .SsDDDss. | ...DDD... ..sDDDs.. | ..SDDDs..
      ...Sss... .ss...ss. | ...Sss... .ss...ss. | ....s.... ......... | .S..s..s.
      ....s.... ......... | ....s.... ......... | ......... ......... | ....s....
    `),
  },
};
