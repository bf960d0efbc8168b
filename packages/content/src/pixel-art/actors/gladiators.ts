import type { PixelArt, SpritePalette } from '@void-gladiator/protocol';
import { RESERVED_COLORS } from '../../looks/reserved-colors.ts';
import { splitAnimations } from '../sprite-sheet.ts';

/** Armour (L, M, D), steel (W, S), cloth (B) and the visor (k). */
const GLADIATOR_PALETTE: SpritePalette = {
  L: 0xb8f6ff,
  M: RESERVED_COLORS.player,
  D: 0x1886ac,
  W: 0xffffff,
  S: 0xa4bcd8,
  B: 0x2f6cf0,
  k: 0x0c1c34,
};

export const GLADIATOR_SPRITES: PixelArt['actors'] = {
  // A smooth helmet, a round shield and a short sword.
  secutor: {
    palette: GLADIATOR_PALETTE,
    color: RESERVED_COLORS.player,
    turns: true,
    armour: 'LMD',
    animations: splitAnimations(`
      ....WWL.... ....WWL.... | ....WWL.... ....WWL.... ....WWL.... ....WWL.... | ....WWL..W. | .....WWL...
      ...WLLMM.W. ...WLLMM... | ...WLLMM.W. ...WLLMM... ...WLLMM.W. ...WLLMM... | ...WLLMM.W. | ....WLLMM..
      ...LMkkk.W. ...LMkkk.W. | ...LMkkk.W. ...LMkkk.W. ...LMkkk.W. ...LMkkk.W. | ...LMWkW.W. | ....LMkkk..
      ...MMMkM.W. ...MMMkM.W. | ...MMMkM.W. ...MMMkM.W. ...MMMkM.W. ...MMMkM.W. | .WWMMMkMSSS | .WW.MMMkM..
      .WWLDDDL.W. ...LDDDL.W. | .WWLDDDL.W. ...LDDDL.W. .WWLDDDL.W. ...LDDDL.W. | WBBSDDDLLM. | WBBSDDDS...
      WBBSDDDMSSS .WWMDDDM.W. | WBBSDDDMSSS .WWMDDDM.W. WBBSDDDMSSS .WWMDDDM.W. | WBBSDDDM... | WBBSDDDMWWW
      WBBSDDD.LM. WBBSDDDMSSS | WBBSDDD.LM. WBBSDDDMSSS WBBSDDD.LM. WBBSDDDMSSS | .SSMDDD.... | .SSMDDDS...
      .SSMWSWM... WBBSWSWM.M. | .SSMWSWM... WBBSWSWM.M. .SSMWSWM... WBBSWSWM.M. | ...MWSWM... | ...MWSW....
      ...LM.LM... .SSLM.LM... | ...LM.LM... .SS.LMD.... ...DD.LM... .SS.DLM.... | ..LM...LM.. | ..LM..LMM..
      ...MD.MD... ...MD.MD... | ..MD...MD.. ...SMD..... ..DD...MD.. ....D.WS... | ..MD...MD.. | .MD....MD..
      ...WS.WWS.. ...WS.WWS.. | .WS....WWS. ....WWS.... ..SS...WW.. ....SS..... | .WWS...WWS. | WS.....WWS.
    `),
  },
  // A tall crest, and a tower shield held in front.
  murmillo: {
    palette: GLADIATOR_PALETTE,
    color: RESERVED_COLORS.player,
    turns: true,
    armour: 'LMD',
    animations: splitAnimations(`
      ..WWWWW.... ..WWWWW.... | ..WWWWW.... ..WWWWW.... ..WWWWW.... ..WWWWW.... | .WWWWWWWWS. | ...WWWWW...
      .WWSLLMM... WWWSLLMM... | .WWSLLMM... WWWSLLMM... .WWSLLMM... WWWSLLMM... | .WBBBLBBBS. | .WWWSLLMM..
      .W.LMkkk... ...LMkkk... | .W.LMkkk... ...LMkkk... .W.LMkkk... ...LMkkk... | .SSSSSSSSS. | ....LMkkWWS
      ...MMMkWWWS ...MMMkM... | ...MMMkWWWS ...MMMkM... ...MMMkWWWS ...MMMkM... | .M.LMWkW.M. | ....MMMkWBS
      .WLLDDDWBBS .WLLDDDWWWS | .WLLDDDWBBS .WLLDDDWWWS .WLLDDDWBBS .WLLDDDWWWS | .LLMDDDMLM. | ..WLDDDMWBS
      .LMMDDDWLBS .LMMDDDWBBS | .LMMDDDWLBS .LMMDDDWBBS .LMMDDDWLBS .LMMDDDWBBS | ..MMDDDMM.. | .LMMDDDMWLS
      .MD.DDDWBBS .MD.DDDWLBS | .MD.DDDWBBS .MD.DDDWLBS .MD.DDDWBBS .MD.DDDWLBS | ...MDDDD... | WM..DDD.WBS
      .W.MWSWWBBS .W.MWSWWBBS | .W.MWSWWBBS .W.MWSWWBBS .W.MWSWWBBS .W.MWSWWBBS | ...MWSWM... | ...MWSW.WBS
      ...LM.LSSSS ...LM.LWBBS | ...LM.LSSSS ....LMDWBBS ...DD.LSSSS ....DLMWBBS | ..LM...LM.. | ..LM..LMSSS
      ...MD.MD... ...MD.MSSSS | ..MD...MD.. ...SMD.SSSS ..DD...MD.. ....D.WSSSS | ..MD...MD.. | .MD....MD..
      ...WS.WWS.. ...WS.WWS.. | .WS....WWS. ....WWS.... ..SS...WW.. ....SS..... | .WWS...WWS. | WS.....WWS.
    `),
  },
  // Bareheaded, with a net and a trident.
  retiarius: {
    palette: GLADIATOR_PALETTE,
    color: RESERVED_COLORS.player,
    turns: true,
    armour: 'LMD',
    animations: splitAnimations(`
      ..BBB.W.W.W ..BBB.W.W.W | ..BBB.W.W.W ..BBB.W.W.W ..BBB.W.W.W ..BBB.W.W.W | S.S.S.S.S.S | ...BBB.....
      .BBLL.W.W.W BBBLL.W.W.W | .BBLL.W.W.W BBBLL.W.W.W .BBLL.W.W.W BBBLL.W.W.W | .W.WBBBW.W. | .BBBLL.....
      .BLLkL.WWW. ..LLkL.WWW. | .BLLkL.WWW. ..LLkL.WWW. .BLLkL.WWW. ..LLkL.WWW. | .L.BLLLL.M. | ...LLkL..WW
      ..LLLL..S.. ..LLLL..S.. | ..LLLL..S.. ..LLLL..S.. ..LLLL..S.. ..LLLL..S.. | .L.BLkLk.M. | ...LLLL.W..
      ..MMDDDLM.. ..MMDDD.S.. | ..MMDDDLM.. ..MMDDD.S.. ..MMDDDLM.. ..MMDDD.S.. | .LMMDDDMMD. | ..MMDDDSWWW
      .S.MDDD.S.. S.SMDDDLM.. | .S.MDDD.S.. S.SMDDDLM.. .S.MDDD.S.. S.SMDDDLM.. | ...MDDDM... | .S.MDDD.W..
      S.SMDDD.S.. .S.MDDD.S.. | S.SMDDD.S.. .S.MDDD.S.. S.SMDDD.S.. .S.MDDD.S.. | ....DDD.... | S.SMDDD..WW
      .S.MWSW.S.. S..MWSW.S.. | .S.MWSW.S.. S..MWSW.S.. .S.MWSW.S.. S..MWSW.S.. | ...MWSWM... | .S.MWSW....
      ...LM.LM... ...LM.LM... | ...LM.LM... ....LMD.... ...DD.LM... ....DLM.... | ..LM...LM.. | ..LM..LMM..
      ...MD.MD... ...MD.MD... | ..MD...MD.. ...SMD..... ..DD...MD.. ....D.WS... | ..MD...MD.. | .MD....MD..
      ...WS.WWS.. ...WS.WWS.. | .WS....WWS. ....WWS.... ..SS...WW.. ....SS..... | .WWS...WWS. | WS.....WWS.
    `),
  },
  // A pointed crest, a long scarf and a curved sword.
  thraex: {
    palette: GLADIATOR_PALETTE,
    color: RESERVED_COLORS.player,
    turns: true,
    armour: 'LMD',
    animations: splitAnimations(`
      .....WWW... .....WWW... | .....WWW... .....WWW... .....WWW... .....WWW... | .....WWW..W | ......WWW..
      ....LLM...W ....LLM.... | ....LLM...W ....LLM.... ....LLM...W ....LLM.... | B...LLM...W | .....LLM...
      ...LMkkk..W ...LMkkk..W | ...LMkkk..W ...LMkkk..W ...LMkkk..W ...LMkkk..W | B..LMWkW.WW | ....LMkkk..
      ...MMMkM.WW BB.MMMkM..W | ...MMMkM.WW BB.MMMkM..W ...MMMkM.WW BB.MMMkM..W | BB.MMMkM.W. | BB..MMMkM.W
      .BBBDDD..W. .BBBDDD..WW | .BBBDDD..W. .BBBDDD..WW .BBBDDD..W. .BBBDDD..WW | .BBBDDDMLM. | .BBBDDD...W
      BB.LDDDL.S. ...LDDDL.W. | BB.LDDDL.S. ...LDDDL.W. BB.LDDDL.S. ...LDDDL.W. | ..LMDDDM... | ...LDDDLSWW
      B..MDDDMLM. ...MDDDM.S. | B..MDDDMLM. ...MDDDM.S. B..MDDDMLM. ...MDDDM.S. | ..M.DDD.... | ..M.DDD....
      ....WSW.... ....WSW.LM. | ....WSW.... ....WSW.LM. ....WSW.... ....WSW.LM. | ....WSW.... | ....WSW....
      ...LM.LM... ...LM.LM... | ...LM.LM... ....LMD.... ...DD.LM... ....DLM.... | ..LM...LM.. | ..LM..LMM..
      ...MD.MD... ...MD.MD... | ..MD...MD.. ...SMD..... ..DD...MD.. ....D.WS... | ..MD...MD.. | .MD....MD..
      ...WS.WWS.. ...WS.WWS.. | .WS....WWS. ....WWS.... ..SS...WW.. ....SS..... | .WWS...WWS. | WS.....WWS.
    `),
  },
  // A horned helmet, and a sword in each hand.
  dimachaerus: {
    palette: GLADIATOR_PALETTE,
    color: RESERVED_COLORS.player,
    turns: true,
    armour: 'LMD',
    animations: splitAnimations(`
      ...W...W... ...W...W... | ...W...W... ...W...W... ...W...W... ...W...W... | W..W...W..W | ....W...W..
      W..LWLLM..W ...LWLLM... | W..LWLLM..W ...LWLLM... W..LWLLM..W ...LWLLM... | W..LWLLM..W | ....LWLLM.W
      W..LkkkM..W W..LkkkM..W | W..LkkkM..W W..LkkkM..W W..LkkkM..W W..LkkkM..W | W..LWkWM..W | ....LMkkk.W
      W...MkM...W W...MkM...W | W...MkM...W W...MkM...W W...MkM...W W...MkM...W | SS..MkM..SS | .....MMk.W.
      W.WLDDDLM.W W.WLDDDLM.W | W.WLDDDLM.W W.WLDDDLM.W W.WLDDDLM.W W.WLDDDLM.W | .MLLDDDLMM. | ...LDDDLS..
      SSLMDDDMMSS W.LMDDDMM.W | SSLMDDDMMSS W.LMDDDMM.W SSLMDDDMMSS W.LMDDDMM.W | ...MDDDM... | .SLMDDDM...
      M...DDD...M SS..DDD..SS | M...DDD...M SS..DDD..SS M...DDD...M SS..DDD..SS | ....DDD.... | .W..DDDLSWW
      ...MWSWM... M..MWSWM..M | ...MWSWM... M..MWSWM..M ...MWSWM... M..MWSWM..M | ...MWSWM... | W..MWSW....
      ...LM.LM... ...LM.LM... | ...LM.LM... ....LMD.... ...DD.LM... ....DLM.... | ..LM...LM.. | W.LM..LMM..
      ...MD.MD... ...MD.MD... | ..MD...MD.. ...SMD..... ..DD...MD.. ....D.WS... | ..MD...MD.. | .MD....MD..
      ...WS.WWS.. ...WS.WWS.. | .WS....WWS. ....WWS.... ..SS...WW.. ....SS..... | .WWS...WWS. | WS.....WWS.
    `),
  },
  // A helmet with the ears of a beast, a cape and a sling.
  bestiarius: {
    palette: GLADIATOR_PALETTE,
    color: RESERVED_COLORS.player,
    turns: true,
    armour: 'LMD',
    animations: splitAnimations(`
      ...W..W.... ...W..W.... | ...W..W.... ...W..W.... ...W..W.... ...W..W.... | ...W..W..WW | ....W..W...
      ...WWWWS... ...WWWWS... | ...WWWWS... ...WWWWS... ...WWWWS... ...WWWWS... | ...WWWWS.WS | ....WWWWS..
      ..SWMkkk... ..SWMkkk... | ..SWMkkk... ..SWMkkk... ..SWMkkk... ..SWMkkk... | B.SWMWkW..S | ...SWMkkk..
      ..SSMMkM... ..SSMMkM... | ..SSMMkM... ..SSMMkM... ..SSMMkM... ..SSMMkM... | BBSSMMkM..S | BBSSSMMkM..
      .BBSDDDL... BBBSDDDL... | .BBSDDDL... BBBSDDDL... .BBSDDDL... BBBSDDDL... | BBBSDDDLML. | BBBSDDDL.WW
      .BBMDDDMMLS BBBMDDDMML. | .BBMDDDMMLS BBBMDDDMML. .BBMDDDMMLS BBBMDDDMML. | .BBMDDDM... | .BBMDDDMSWS
      BBBMDDD...S BB.MDDD..S. | BBBMDDD...S BB.MDDD..S. BBBMDDD...S BB.MDDD..S. | ...MDDD.... | ...MDDD....
      BB.MWSWM..S B..MWSWM.WW | BB.MWSWM..S B..MWSWM.WW BB.MWSWM..S B..MWSWM.WW | ...MWSWM... | ...MWSW....
      B..LM.LM.WW ...LM.LM.WS | B..LM.LM.WW ....LMD..WS B..DD.LM.WW ....DLM..WS | ..LM...LM.. | ..LM..LMM..
      ...MD.MD.WS ...MD.MD... | ..MD...MDWS ...SMD..... ..DD...MDWS ....D.WS... | ..MD...MD.. | .MD....MD..
      ...WS.WWS.. ...WS.WWS.. | .WS....WWS. ....WWS.... ..SS...WW.. ....SS..... | .WWS...WWS. | WS.....WWS.
    `),
  },
};
