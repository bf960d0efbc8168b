import type { ActorSprite } from '@void-gladiator/protocol';
import { splitSheets } from '../sprite-sheet.ts';
import { CHAMPION_MARKS } from './champion-marks.ts';

/** One curved tooth, on a lump of gum. */
export const MAW_FANG: ActorSprite = {
  color: 0xf2e6c8,
  turns: false,
  palette: {
    ...CHAMPION_MARKS,
    a: 0xfffcf0,
    t: 0xf2e6c8,
    u: 0xbcae94,
    v: 0x80705e,
    h: 0xb86c84,
    g: 0x8c4a62,
  },
  animations: splitSheets({
    idle: `
      .......  .......
      .a.....  .a.....
      .at....  .at....
      .att...  .att...
      ..atu..  ..atu..
      ..atuv.  ..atuv.
      .attuv.  .attuv.
      .atmuv.  .atnuv.
      hgtuvgg  hgtuvgg
      .hgggg.  .hgggg.
    `,
    move: `
      .......  .a.....
      .a.....  .at....
      .at....  .att...
      .att...  ..atu..
      ..atu..  ..atuv.
      ..atuv.  .attuv.
      .attuv.  .atmuv.
      .atmuv.  hgtuvgg
      hgtuvgg  .hgggg.
      .hgggg.  .......
    `,
    windup: `
      .......
      a......
      at.....
      .att...
      .attu..
      ..atuv.
      .attuv.
      .atMuv.
      hgtuvgg
      .hgggg.
    `,
    strike: `
      ......a
      .....ta
      ...tta.
      ..utta.
      .vuta..
      .vutta.
      .vuMta.
      ggvutgh
      .ggggh.
      .......
    `,
  }),
};
