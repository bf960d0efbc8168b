import type { PixelArt, SpritePalette } from '@void-gladiator/protocol';
import { RESERVED_COLORS } from '../../looks/reserved-colors.ts';
import { splitAnimations } from '../sprite-sheet.ts';

const HYDRA_PALETTE: SpritePalette = {
  L: 0x8cf0a0,
  M: 0x2fbf66,
  D: 0x187048,
  b: 0xd8e8b8,
  k: 0x14101c,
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
      .cccc.... | .cccc.... .cccc.... | ......... | ..ccc....
      c.LLMM... | c.LLMM... c.LLMM... | cccc..... | .c.Lttttt
      ..Lkek... | ..Lkek... ..Lkttttt | .LLMM.LLr | ...Ltcccb
      ..MMttttt | ..MMttttt ..MMtcccb | .Lkttttt. | ..MMtctcb
      LLMMtcccb | LLMMtcccb LLMMtctcb | LMMtcccb. | .LMMtcccb
      MMMDtctcb | MMMDtctcb MMMDtcccb | MMMtctcb. | MMMDtcccb
      .MDDtcccb | .MDDtcccb .MDDtcccb | MDDtcccb. | .MDD.bbb.
      .M.Dtcccb | .M.Dtcccb ..MD.bbb. | M..tcccb. | .M.D.....
      .MMDDbbb. | MM..Dbbb. ..MM..... | M..Dbbb.. | M........
    `),
  },
  // Three heads on one body.
  hydra: {
    palette: HYDRA_PALETTE,
    color: 0x2fbf66,
    turns: true,
    animations: splitAnimations(`
      LLL........ .....LLL... | LLL........ .....LLL... | LLL..LLL... | ...........
      LkLL.LLL... LLL..LkLL.. | LkLL.LLL... LLL..LkLL.. | LrLL.LrLL.. | .LrLL.LrLL.
      MDb..LkLL.. LkLL.MDb... | MDb..LkLL.. LkLL.MDb... | MDb..MDb... | .Mk...Mk...
      M....MDb... MDb..M..... | M....MDb... MDb..M..... | M....M..... | MMMb.MMMb..
      M...MD..... M...MD.LLL. | M...MD..... M...MD.LLL. | M...MD.LLL. | M...MD.....
      MM.MD..LLL. MM.MD..LkLL | MM.MD..LLL. MM.MD..LkLL | MM.MD..LrLL | MM.MD......
      .MMMD..LkLL .MMMD..MDb. | .MMMD..LkLL .MMMD..MDb. | .MMMD.MMDb. | .MMMD..LrLL
      .LLMMMMMDb. .LLMMMMD... | .LLMMMMMDb. .LLMMMMD... | .LLMMMMD... | .LLMMMMMk..
      LLMMMbbD... LLMMMbbD... | LLMMMbbD... LLMMMbbD... | LLMMMbbD... | LLMMMbbMMb.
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
      LLL..... LLL..... | LLL..... ........ | LLL..... | .LrLL...
      LkLL.... LkLL.... | LkLL.... LLL..... | LrLLLLL. | .Mk.....
      MDb.LLL. MDb..... | MDb.LLL. LkLL.... | MDb.LrLL | MMMb....
      MD..LkLL MD..LLL. | MD..LkLL MDb.LLL. | MD..MDb. | MD......
      MM.MMDb. MM.MLkLL | MM.MMDb. MM.MLkLL | MM.MM... | MM.MLrLL
      LLMMbD.. LLMMMDb. | LLMMbD.. LLMMMDb. | LLMMbD.. | LLMMMk..
      MMMbbD.. MMMbbD.. | MMMbbD.. MMMbbD.. | MMMbbD.. | MMMbMMb.
      .M..D... .M..D... | M....D.. ..MD.... | M....D.. | M....D..
    `),
  },
  // One head.
  'hydra-spawn': {
    palette: HYDRA_PALETTE,
    color: 0x2fbf66,
    turns: true,
    animations: splitAnimations(`
      ..LLL. | ..LLL. ...... | .LLL.. | ......
      ..LkLL | ..LkLL ..LLL. | .LrLL. | ..LrLL
      ..MDb. | ..MDb. ..LkLL | .MDb.. | ..Mk..
      L.Mb.. | L.Mb.. .MMDb. | .Mb... | LMMMb.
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
