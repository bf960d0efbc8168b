import type { PixelArt } from '@void-gladiator/protocol';
import { RESERVED_COLORS } from '../../looks/reserved-colors.ts';
import { splitAnimations } from '../sprite-sheet.ts';

export const ACT_THREE_ENEMY_SPRITES: PixelArt['actors'] = {
  // A ghost with a ragged hem.
  wraith: {
    palette: { L: 0xe0d8f8, M: 0xa89cd8, D: 0x645898, k: 0x14101c, r: RESERVED_COLORS.hazard },
    color: 0xc3bcf5,
    turns: false,
    animations: splitAnimations(`
      ..LLM.. ..LLM.. | ..LLM.. ..LLM.. | L.LLM.M | ..LLM..
      .LLLMM. .LLLMM. | .LLLMM. .LLLMM. | LLLLMMM | .LLLMM.
      LLLLMMM LLLLMMM | LLLLMMM LLLLMMM | .rrLrr. | LrrLrrM
      LkkLkkM LkkLkkM | LkkLkkM LkkLkkM | .LrLrM. | LLLMMMD
      LLkLkMD LLkLkMD | LLkLkMD LLkLkMD | .LLkMD. | LLkkkMD
      .LLMMD. .LLMMD. | .LLMMD. .LLMMD. | ..MMD.. | M.kkk.D
      .MMMDD. MMMMDDD | .MMDD.. ..MMDD. | ...D... | .MMMDD.
      .M.D.D. M.M.D.D | MM.D... ...M.DD | ..D.... | M..D..D
    `),
  },
  // A bearded priest with a glowing staff.
  augur: {
    palette: {
      L: 0x70c080,
      M: 0x40905c,
      D: 0x28583c,
      s: 0xc8a890,
      g: 0xa0ffbc,
      b: 0xf0ecdc,
      w: 0xb08c68,
      k: 0x14101c,
      r: RESERVED_COLORS.hazard,
    },
    color: 0xa0ffbc,
    turns: true,
    animations: splitAnimations(`
      ..L...g. ..L...g. | ..L...g. ..L..... | ..L...r. | .....g.g
      .LMM.gbg .LMM.ggg | .LMM.gbg .LMM..g. | .LMM.rbr | ..L...b.
      LsssD.g. LsssD.g. | LsssD.g. LsssDgbg | LsssD.r. | .LMM.gbg
      LkskD.w. LkskD.w. | LkskD.w. LkskD.g. | LrsrDMw. | LsssD.w.
      MbbbMMw. MbbbMMw. | MbbbMMw. MbbbMMw. | MbbbM.w. | LkskDMw.
      LMbMD.w. LMbMD.w. | LMbMD.w. LMbMD.w. | .MbMD.w. | MbbbM.w.
      LMMMD.w. LMMMD.w. | LMMMD.w. LMMMD.w. | LMMMD... | LMbMD.w.
      MMDDD.w. MMDDD.w. | MM.DD.w. .MDD..w. | MMDDD... | MMDDDDw.
    `),
  },
  // The head, which opens its jaws to strike.
  serpent: {
    palette: {
      L: 0xd0fc90,
      M: 0x8cd848,
      D: 0x447c30,
      b: 0xf0ecdc,
      t: 0xc8708c,
      k: 0x14101c,
      r: RESERVED_COLORS.hazard,
    },
    color: 0x9bf25a,
    turns: true,
    animations: splitAnimations(`
      ..LLL.... ..LLL.... | ..LLL.... ..LLL.... | .LLLLL... | ...LLLLLL
      .LLMLLL.. .LLMLLL.. | .LLMLLL.. .LLMLLL.. | LLMrrLLL. | .LLMrkMMb
      LLDMbkLL. LLDMbkLL. | LLDMbkLL. LLDMbkLL. | LDMMMMMM. | LLDMMkk.b
      LDMMMMMM. LDMMMMMM. | LDMMMMMM. LDMMMMMM. | LMDkkkb.. | LDMMkttt.
      MMDMkkbk. MMDMkkbtt | MMDMkkbk. MMDMkkbtt | MMMDMMD.. | MMDMkk..b
      DMMDMMD.. DMMDMMD.. | DMMDMMD.. DMMDMMD.t | DMMD..... | DMMDMMMMD
      .DDD..... .DDD..... | .DDD..... .DDD..... | .DDD..... | .DDD.....
    `),
  },
  // One armoured segment of the body.
  'serpent-coil': {
    palette: { L: 0x94d060, M: 0x58a040, D: 0x2c6030, b: 0xd0fc90, r: RESERVED_COLORS.hazard },
    color: 0x58a040,
    turns: false,
    animations: splitAnimations(`
      .LLM. | .LLM. .LLM. | bLLMb | bLbMb
      LLDMM | LLDMM LDLDM | LLDMM | LDLDM
      LDbDM | LDbDM LMbMM | LDrDM | bMbMb
      MMDMD | MMDMD MDMDD | MMDMD | MDMDD
      .MDD. | .MDD. .MDD. | bMDDb | bMbDb
    `),
  },
  // A comb with Mites in its cells. It swells before it breeds.
  hive: {
    palette: {
      L: 0xc4cca0,
      M: 0x84a070,
      D: 0x486048,
      g: 0x94f078,
      k: 0x14101c,
      r: RESERVED_COLORS.hazard,
    },
    color: 0x6fbf62,
    turns: false,
    animations: splitAnimations(`
      ............. ............. | ............. ............. | ...LLLLLMM... | ...g.....g...
      ....LLLLM.... ....LLLLM.... | ....LLLLM.... ....LLLLM.... | .LLLLLkkMMMD. | ......g......
      ..LLLLkkMMD.. ..LLLLkkMMD.. | ..LLLLkkMMD.. ..LLLLkkMMD.. | LLLkkLrrMkkDD | ....LLLLM....
      .LLkkkkgMkkD. .LLkkLggMkkD. | .LLkkLggMkkD. .LLkkLggMkkD. | LLLrrLMMMrrDD | .LLLLLkkMMMD.
      .LLkkLMMMggD. .LLggLMMMkkD. | .LLggLMMMggD. .LLggLMMMkkD. | LLLLLMMMMMMDD | LLLkkLMMMkkDD
      LLLLMMMMMMMDD LLLLMMMMMMMDD | LLLLMMMMMMMDD LLLLMMMMMMMDD | LkkLMMMMMDkkD | LLLLMkkkMMMDD
      LkkLMkkkMDkkD LkkLMkkkMDkkD | LkkLMkkkMDkkD LkkLMkkkMDkkD | LrrLMkkkMDrrD | LkkMkgkgkDkkD
      LggMkkkkkDkkD LkkMkgkgkDggD | LggMkkkkkDggD LkkMkgkgkDggD | LLMMkrkrkDMDD | LLMkkgggkkMDD
      LMMMkgkgkDMDD LMMMkkkkkDMDD | LMMMkgkgkDMDD LMMMkkkkkDMDD | LMMMkrkrkDMDD | LMMkgkgkgkDDD
      .MMMkkkkkDDD. .MMMkkkkkDDD. | .MMMkkkkkDDD. .MMMkkkkkDDD. | .MMMkkkkkDDD. | .MMkkgggkkDD.
      .DMDDkkkDDDD. .DMDDkkkDDDD. | .DMDDkkkDDDD. .DMDDkkkDDDD. | .DMDDkkkDDDD. | .DMkgkkkgkDD.
      DD.D.DDD.D.DD DD.D.DDD.D.DD | DD.D.DDD.D.DD DD.D.DDD.D.DD | DD.D.DDD.D.DD | DD.DDDDDDD.DD
    `),
  },
};
