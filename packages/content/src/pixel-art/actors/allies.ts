import type { PixelArt, SpritePalette } from '@void-gladiator/protocol';
import { splitAnimations } from '../sprite-sheet.ts';

/** Teal is darker than the armour, so that the gladiator stands out among its beasts. */
const BEAST_PALETTE: SpritePalette = {
  L: 0x58c4bc,
  M: 0x1f9cac,
  D: 0x14607c,
  W: 0xe8ffff,
  k: 0x0c1c34,
};

const WIND_PALETTE: SpritePalette = { L: 0xa4f0e8, M: 0x40c8bc, D: 0x207c8c, k: 0x0c1c34 };

export const ALLY_SPRITES: PixelArt['actors'] = {
  // Long and low, with a curled tail.
  panther: {
    palette: BEAST_PALETTE,
    color: 0x1fa9bd,
    turns: true,
    animations: splitAnimations(`
      LL......... ........... | LL......... ........... | L.......... | ......L.L..
      L......L.L. LL.....L.L. | L......L.L. LL.....L.L. | L.......... | ......LLLL.
      L......LLLL L......LLLL | L......LLLL .L.LLL.LLLL | .LLL....... | L...LLMWMW.
      .MLLLLLMWMW .MLLLLLMWMW | .MLLLLLMWMW .MLMMMLMWMW | .MMML..L.L. | .LLLMMMMM.W
      ..MMMMMMMM. ..MMMMMMMM. | ..MMMMMMMM. ..MM.MMMMM. | .MMMMLLLLLL | ..MMMM.MMMW
      ..MD..MD... ..MD..MD... | .MD....DM.. ...MDMD.... | .D.MMMMMWMW | .MD......MW
      ..M...M.... ..M...M.... | MD.......MM ....MM..... | .MM..DMMMM. | MD.........
    `),
  },
  // Stocky, with a white collar.
  mastiff: {
    palette: BEAST_PALETTE,
    color: 0x1fa9bd,
    turns: true,
    animations: splitAnimations(`
      ......... ......... | ......... ....DLL.. | ......... | ....DLLLL
      ....DLL.. ....DLL.. | ....DLL.. L...DLkLL | L........ | L...DLkMW
      L...DLkLL .L..DLkLL | L...DLkLL .LLLWMMMM | .LL.DLL.. | .LLLWMk..
      .LLLWMMMM .LLLWMMMM | .LLLWMMMM .MMMWWMD. | .MMLDLWLL | .MMMWMk.W
      .MMMWWMD. .MMMWWMD. | .MMMWWMD. ..MDMD... | .MMMWMMMM | .MMMWMMMM
      .MD.MD... .MD.MD... | MD...MD.. ...ML.... | .D.MWWMD. | MD...M...
      .ML.ML... .ML.ML... | M.....ML. ......... | .ML..MML. | M.....L..
    `),
  },
  // It stands up before it mauls.
  bear: {
    palette: BEAST_PALETTE,
    color: 0x1fa9bd,
    turns: true,
    animations: splitAnimations(`
      ........... | ........... ........... | W..L..L..W. | ......L.L..
      ..LLLL.L.L. | ..LLLL.L.L. ..LLLL.L.L. | L..LLLL..M. | ....LLLLLL.
      .LLMMMLLLL. | .LLMMMLLLL. .LLMMMLLLL. | LL.kMMk.MM. | ..LLMMMkMWW
      LLMMMMMMkMW | LLMMMMMMkMW LLMMMMMMkMW | .LLMWWMMM.. | .LLMMMMMkk.
      LMMMMMDMMWW | LMMMMMDMMWW LMMMMMDMMWW | ..LMkkMD... | LLMMMMDMMW.
      MMMMMMMDD.. | MMMMMMMDD.. MMMMMMMDD.. | ..LMLLMD... | LMMMMMMD..W
      DMMDDDMMD.. | DMMDDDMMD.. DMMDDDMMD.. | ..MMLLMD... | MMMDDMMMMMW
      .MMD..MMD.. | MMD....MMD. ..MMDMMD... | ..MMDDMD... | MMD....DMMW
      .MMW..MMW.. | MW......MW. ..MMWMMW... | .WMD..MMW.. | MW.........
    `),
  },
  // A white mane and a tufted tail.
  lion: {
    palette: { L: 0x58c4bc, M: 0x1f9cac, D: 0x14607c, W: 0xe8ffff, k: 0x0c1c34, G: 0x9ce4e8 },
    color: 0x9ce4e8,
    turns: true,
    animations: splitAnimations(`
      ........WWW.. | ........WWW.. ............. | ............. | .......WWWW..
      WW.....WWGGW. | WW.....WWGGW. WW......WWW.. | WW........... | WW....WWGLLLL
      G.....WWGLLL. | G.....WWGLLL. G......WWGGW. | G.......WWW.. | G.....WGGLkMW
      .M....WGGLkLL | .M....WGGLkLL .M....WWGLLL. | .M.....WWGGW. | .M....WGGMk..
      .MLLLLWGGMMMk | .MLLLLWGGMMMk .MLLLLWGGLkLL | .MLLLLWWGLLL. | .MLLLLWGGMk.W
      ..MMMMWWGGMM. | ..MMMMWWGGMM. ..MMMMWGGMMMk | ..MMMMWGGLkLL | ..MMMMWWGMMMM
      ..MMDDMWGGG.. | ..MMDDMWGGG.. ..MMDDWWGGMM. | ..MMDDWGGMMMk | ..MMDDMWGG...
      ..MD...MGG... | .MD.....GGD.. ...MD.MWGGG.. | .MD...WWGGMM. | .MD.......MMW
      ..ML...MLL... | ML........ML. ....MLMLGG... | MML....WGGGL. | ML..........W
    `),
  },
  // A gladiator made of wind, with no legs.
  double: {
    palette: WIND_PALETTE,
    color: 0x40c8bc,
    turns: true,
    animations: splitAnimations(`
      ...LLM... ...LLM... | ...LLM... ...LLM... | ...LLM..L | ...LLM...
      ..LLMMM.. ..LLMMM.. | ..LLMMM.. ..LLMMM.. | ..LLMMM.L | ..LLMMM..
      ..LMkkk.L ..LMkkk.L | ..LMkkk.L ..LMkkk.L | ..LMkkk.L | ..LMkkk..
      ...MMkM.L ...MMkM.L | ...MMkM.L ...MMkM.L | .LLMMkMMM | ...MMkM..
      .LLDDDD.L .LLDDDD.L | .LLDDDD.L .LLDDDD.L | .LMDDDD.. | .LLDDMLLL
      .LMDDDMMM .LMDDDMMM | .LMDDDMMM .LMDDDMMM | ...DDDD.. | .LMDDD...
      ...MDMD.. ...MDMD.. | ...MDMD.. ...MDMD.. | ...MDMD.. | ..MDMD...
      ...DMD... ....MD... | ..DMD.... .DDMD.... | ...DMD... | .DMD.....
      ..DD..... .....DD.. | DD....... ..D...... | ....D.... | DD.......
    `),
  },
  // It swings up, then cuts down.
  'flying-sword': {
    palette: { W: 0xffffff, S: 0xa4bcd8, M: 0x1f9cac, D: 0x14607c },
    color: 0xe4ebf5,
    turns: true,
    animations: splitAnimations(`
      ......... ......... | ......... ......... | .......WW | .........
      ......... ......... | ......... ......... | ......WWS | .D...M...
      ..M...... ......... | ..M...... ..M...... | .....WWS. | ..D.M....
      ..MWWWWW. ..M...... | ..MWWWWW. ..MWWSWW. | .M..WWS.. | ...MW....
      DDMSSSSSW ..MWWWWW. | DDMSSSSSW DDMSSWSSW | ..MWWS... | ..MSWW...
      ..M...... DDMSSSSSW | ..M...... ..M...... | ...MS.... | .M..SWW..
      ......... ..M...... | ......... ......... | ..D.M.... | .....SWW.
      ......... ......... | ......... ......... | .D...M... | ......SWW
      ......... ......... | ......... ......... | ......... | .......SW
    `),
  },
  // A whirlwind.
  'dust-devil': {
    palette: WIND_PALETTE,
    color: 0x40c8bc,
    turns: false,
    animations: splitAnimations(`
      .LLLLMMM. .MMLLLLM. | .LLLLMMM. .MMLLLLM. .LMMMLLL. | ..LLLMM.. | .LLLLLMM.
      LMDDDDDMM MMDDDDDLL | LMDDDDDMM MMDDDDDLL LLDDDDDML | ..LDDDM.. | LDDDDDDDM
      .MLLLMMD. .DMMLLLM. | .MLLLMMD. .DMMLLLM. .LLMMMLL. | ..MLLMD.. | MLLLLLMMD
      ..DDMMD.. ..MDDDM.. | ..DDMMD.. ..MDDDM.. ..MMDDD.. | ...DMD... | .DDMMMDD.
      ..LLMMM.. ...MLLLM. | ..LLMMM.. ...MLLLM. .LMMML... | ...LLM... | L.LLLMM.M
      ...DMD... ....DDM.. | ...DMD... ....DDM.. ..MDD.... | ...DMD... | ...DMD...
      ....LM... ...ML.... | ....LM... ...ML.... ...LM.... | ....L.... | .L.LLM.M.
      ....M.... ....M.... | ....M.... ....M.... ....M.... | ....M.... | ....M....
      ...D..... .....D... | ...D..... .....D... ....D.... | ....D.... | ..D.D.D..
    `),
  },
  // It rains, and darkens before the bolt.
  'storm-cloud': {
    palette: { L: 0xc8dcf8, M: 0x84a4dc, D: 0x4c64a4, W: 0xffffff, k: 0x0c1c34 },
    color: 0x84a4dc,
    turns: false,
    animations: splitAnimations(`
      ...LLL..... ...LLL..... | ...LLL..... ...LLL..... | ...MMM..... | ...LLL.....
      ..LLLLM.LM. ..LLLLM.LM. | ..LLLLM.LM. ..LLLLM.LM. | ..MMMMD.MD. | ..LLLLM.LM.
      .LLLMMMLMMM .LLLMMMLMMM | .LLLMMMLMMM .LLLMMMLMMM | .MMMDDDMDDD | .LLLMMMLMMM
      LLMMkMMkMMD LLMMkMMkMMD | LLMMkMMkMMD LLMMkMMkMMD | MMDDWDDWDDD | LLMMWMMWMMD
      MMMMMMMMMDD MMMMMMMMMDD | MMMMMMMMMDD MMMMMMMMMDD | DDDDDDDDDDD | MMMMMMMMMDD
      .DDDDDDDDD. .DDDDDDDDD. | .DDDDDDDDD. .DDDDDDDDD. | .DDDDDDDDD. | .DDDDDDDDD.
      ..L.....L.. .....L..... | ..L.....L.. .....L..... | ........... | .....WW....
      .....L..... ..L.....L.. | ....L...... .L.....L... | ........... | ....WWWW...
      ........... ........... | ........... ........... | ........... | ......W....
    `),
  },
};
