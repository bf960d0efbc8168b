import type { PixelArt, SpritePalette } from '@void-gladiator/protocol';
import { RESERVED_COLORS } from '../../looks/reserved-colors.ts';
import { splitAnimations } from '../sprite-sheet.ts';

const HYDRA_PALETTE: SpritePalette = {
  L: 0x8cf0a0,
  M: 0x2fbf66,
  D: 0x187048,
  b: 0xd8e8b8,
  e: 0xffffff,
  r: RESERVED_COLORS.hazard,
};

export const ACT_TWO_ENEMY_SPRITES: PixelArt['actors'] = {
  // A legionary behind a tall shield.
  scutum: {
    palette: {
      L: 0xd0d4dc,
      M: 0x949cb0,
      D: 0x585c74,
      c: 0xa04c5c,
      b: 0x642c40,
      t: 0xd0bc98,
      e: 0xffffff,
      k: 0x14101c,
      r: RESERVED_COLORS.hazard,
    },
    color: 0x949cb0,
    turns: true,
    animations: splitAnimations(`
      .cccc.... | .cccc.... .cccc.... | ......... | ..ccctttb
      cLLLM.... | cLLLM.... cLLLMtttb | cccc..... | .cLLLcccb
      .Lkektttb | .Lkektttb .Lkekcccb | LLLMtttb. | ..Lkrctcb
      .MMkMcccb | .MMkMcccb .MMkMctcb | Lkrkcccb. | ..MMktttb
      LLMMDctcb | LLMMDctcb LLMMDtttb | MMkMctcb. | .LMMDctcb
      MMMDDtttb | MMMDDtttb MMMDDctcb | LMMDtttb. | MMMD.cccb
      .cbc.ctcb | .cbc.ctcb .cbc.cccb | Mcbcctcb. | .cbc.tttb
      .M.D.cccb | .M.D.cccb ..MD.tttb | M..Dcccb. | .M.D.....
      .MMDDtttb | MM..Dtttb ..MM..... | M..Dtttb. | M........
    `),
  },
  // Three heads on one body.
  hydra: {
    palette: HYDRA_PALETTE,
    color: 0x2fbf66,
    turns: true,
    animations: splitAnimations(`
      LLL........ .....LLL... | LLL........ .....LLL... | LLL..LLL... | ...........
      MeMM.LLL... LLL..MeMM.. | MeMM.LLL... LLL..MeMM.. | MrMM.MrMM.. | .LrLL.LrLL.
      MDD..MeMM.. MeMM.MDD... | MDD..MeMM.. MeMM.MDD... | MDD..MDD... | .MD.e.MD.e.
      M....MDD... MDD..M..... | M....MDD... MDD..M..... | M....M..... | MMMD.MMMD..
      M...MD..... M...MD.LLL. | M...MD..... M...MD.LLL. | M...MD.LLL. | M...MD.....
      MM.MD..LLL. MM.MD..MeMM | MM.MD..LLL. MM.MD..MeMM | MM.MD..MrMM | MM.MD......
      .MMMD..MeMM .MMMD..MDD. | .MMMD..MeMM .MMMD..MDD. | .MMMD.MMDD. | .MMMD..LrLL
      .LLMMMMMDD. .LLMMMMD... | .LLMMMMMDD. .LLMMMMD... | .LLMMMMD... | .LLMMMMMD.e
      LLMMMbbD... LLMMMbbD... | LLMMMbbD... LLMMMbbD... | LLMMMbbD... | LLMMMbbMMD.
      MMMMDbbD... MMMMDbbD... | MMMMDbbD... MMMMDbbD... | MMMMDbbD... | MMMMDbbD...
      .MD..DD.... .MD..DD.... | MD....DD... ..MDDD..... | MD....DD... | MD....DD...
    `),
  },
  // Two heads.
  'hydra-half': {
    palette: HYDRA_PALETTE,
    color: 0x2fbf66,
    turns: true,
    animations: splitAnimations(`
      .LLL..... .....LLL. | .LLL..... .....LLL. | .LLL.LLL. | .........
      MMeM.LLL. .LLL.MeMM | MMeM.LLL. .LLL.MeMM | MMrM.MrMM | .........
      .DDM.MeMM MMeM.MDD. | .DDM.MeMM MMeM.MDD. | .DDM.MDD. | LLrL.LrLL
      ...M.MDD. .DDM.M... | ...M.MDD. .DDM.M... | ...M.M... | e.DM.MD.e
      ...MMM... ...MMM... | ...MMM... ...MMM... | ...MMM... | .DMMMMMD.
      ..LLbMD.. ..LLbMD.. | ..LLbMD.. ..LLbMD.. | ..LLbMD.. | ..LLbMD..
      ..MbbbD.. ..MbbbD.. | ..MbbbD.. ..MbbbD.. | ..MbbbD.. | ..MbbbD..
      ..M...D.. ..M...D.. | .MM..D... ...M..DD. | .MM...DD. | .MM...DD.
    `),
  },
  // One head.
  'hydra-spawn': {
    palette: HYDRA_PALETTE,
    color: 0x2fbf66,
    turns: true,
    animations: splitAnimations(`
      ..LLL. | ..LLL. ...... | .LLL.. | ......
      ..MeMM | ..MeMM ..LLL. | .MrMM. | ..LrLL
      ..MDD. | ..MDD. ..MeMM | .MDD.. | ..MD.e
      L.Mb.. | L.Mb.. .MMDD. | .Mb... | LMMMD.
      MMMbD. | MMMbD. MMMb.. | MMbD.. | MMbD..
      .M.D.. | M...D. ..MD.. | M..D.. | M..D..
    `),
  },
  // An iron barrel on a wooden cart.
  mortar: {
    palette: {
      L: 0xd4d0c4,
      M: 0x949088,
      D: 0x585458,
      w: 0xb08c68,
      b: 0x74543c,
      k: 0x14101c,
      r: RESERVED_COLORS.hazard,
    },
    color: 0xb4b0a4,
    turns: true,
    animations: splitAnimations(`
      ....LLL.. | ....LLL.. ......... | ......... | .....L.L.
      ....LkkM. | ....LkkM. ....LLL.. | ...LLLL.. | ......L.L
      ...LMMkM. | ...LMMkM. ....LkkM. | ..LLrrrM. | ...LLL.L.
      ..LMMMDD. | ..LMMMDD. ...LMMkM. | .LLMMrrM. | ..LLkkM..
      .LMMMDD.. | .LMMMDD.. ..LMMMDD. | LLMMMMDD. | LLMMMkM..
      .MMMDD... | .MMMDD... .LMMMDD.. | LMMMMDD.. | LMMMMDD..
      wwwDDwww. | wwwDDwww. bwwMDbww. | wwwDDwww. | wwwDDwww.
      wkbbbwkb. | wkbbbwkb. wkwbbwkw. | wkbbbwkb. | wkbbbwkb.
      wbb..wbb. | wbb..wbb. bbw..bbw. | wbb..wbb. | wbb..wbb.
    `),
  },
  // A hunter who swings a net overhead, then throws it.
  netter: {
    palette: {
      L: 0xc0d484,
      M: 0x8ca458,
      D: 0x586c40,
      s: 0xc8a890,
      n: 0xece8d0,
      k: 0x14101c,
      r: RESERVED_COLORS.hazard,
    },
    color: 0xa8c07c,
    turns: true,
    animations: splitAnimations(`
      ..LL.... | ..LL.... ..LL.... | n.n.n.n. .n.n.n.n | ...L...n
      LLLMMM.. | LLLMMM.. LLLMMM.. | .nLLnn.n n.LL.nn. | .LLMM.n.
      .sksk... | .sksk... .sksk.n. | LLLMM.s. LLLMM.s. | .sksk..n
      .ssss.n. | .ssss.n. .ssssn.n | .rsrs.s. .rsrs.s. | .ssss.n.
      LMMMMn.n | LMMMMn.n LMMMMsn. | .MMMMM.. .MMMMM.. | .MMMMssn
      sDDD..n. | sDDD..n. sDDD.n.n | sMMM.... sMMM.... | .DDD..n.
      .M.M.n.n | .M.M.n.n ..M...n. | .DDDM... .DDDM... | .M.M.n.n
      .D.D..n. | D...D.n. ..D..... | D...D... D...D... | D...D...
    `),
  },
};
