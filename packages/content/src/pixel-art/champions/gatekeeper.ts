import type { ActorSprite } from '@void-gladiator/protocol';
import { splitSheets } from '../sprite-sheet.ts';
import { CHAMPION_MARKS } from './champion-marks.ts';

/** A walking gatehouse of green bronze. Its towers are arms, and its portcullis is a mouth. */
export const GATEKEEPER: ActorSprite = {
  color: 0x5fb894,
  turns: false,
  death: { style: 'shatter' },
  palette: {
    ...CHAMPION_MARKS,
    a: 0xa4e4bc,
    b: 0x5fb894,
    c: 0x38806c,
    d: 0x22484a,
    t: 0xc8a878,
    u: 0x94704a,
    v: 0x5c422e,
    k: 0x14161c,
  },
  animations: splitSheets({
    idle: `
      .....................  .....................
      .....................  .....................
      ..........m..........  ..........m..........
      a.a.b.a..aMb..c.b.b.b  ......a..aMb..c......
      aabbc.aa.amb.bc.bbbbc  a.a.b.aa.amb.bc.b.b.b
      abbcdaaaabbbbbccbbbcd  aabbcaaaabbbbbccbbbbc
      .ddd.adddbbbdddc.ddd.  abbcdadddbbbdddcbbbcd
      .abc.akMmkbkmMkc.bbc.  .ddd.akMmkbkmMkc.ddd.
      .akc.abkkdbdkkcd.bkc.  .abc.abkkdbdkkcd.bbc.
      .abc.bbbbdddbbcd.bbc.  .akc.bbbbdddbbcd.bkc.
      .bbd.abdtututdcd.bbd.  .abc.abdtututdcd.bbc.
      .abc.adktktktkdc.bbc.  .bbd.adktktktkdc.bbd.
      .ddd.bdktktktkdc.ddd.  .abc.bdktktktkdc.bbc.
      tttuuadutututudctttuu  .ddd.adutututudc.ddd.
      ttuuvbdktntntkdcttuuv  tttuubdktntntkdctttuu
      tuuvvadktntntkdctuuvv  ttuuvadktntntkdcttuuv
      .uvv.bdkknnnkkdc.uvv.  tuuvvbdknnnnnkdctuuvv
      .....aabbbbbcccd.....  .uvv.aabbbbbcccd.uvv.
      ......bcd...bcd......  ......bcd...bcd......
      .....ttuv...ttuv.....  .....ttuv...ttuv.....
      .....tuvv...tuvv.....  .....tuvv...tuvv.....
    `,
    move: `
      .....................  .....................  .....................  .....................
      ..........m.....b.b.b  .....................  a.a.b.....m..........  .....................
      ......a..aMb..c.bbbbc  ..........m..........  aabbc.a..aMb..c......  ..........m..........
      ......aa.amb.bc.bbbcd  a.a.b.a..aMb..c.b.b.b  abbcd.aa.amb.bc......  a.a.b.a..aMb..c.b.b.b
      a.a.baaaabbbbbcc.ddd.  aabbc.aa.amb.bc.bbbbc  .ddd.aaaabbbbbccb.b.b  aabbc.aa.amb.bc.bbbbc
      aabbcadddbbbdddc.bbc.  abbcdaaaabbbbbccbbbcd  .abc.adddbbbdddcbbbbc  abbcdaaaabbbbbccbbbcd
      abbcdakMmkbkmMkc.bkc.  .ddd.adddbbbdddc.ddd.  .akc.akMmkbkmMkcbbbcd  .ddd.adddbbbdddc.ddd.
      .ddd.abkkdbdkkcd.bbc.  .abc.akMmkbkmMkc.bbc.  .abc.abkkdbdkkcd.ddd.  .abc.akMmkbkmMkc.bbc.
      .abc.bbbbdddbbcd.bbd.  .akc.abkkdbdkkcd.bkc.  .bbd.bbbbdddbbcd.bbc.  .akc.abkkdbdkkcd.bkc.
      .akc.abdtututdcd.bbc.  .abc.bbbbdddbbcd.bbc.  .abc.abdtututdcd.bkc.  .abc.bbbbdddbbcd.bbc.
      .abc.adktktktkdc.ddd.  .bbd.abdtututdcd.bbd.  .ddd.adktktktkdc.bbc.  .bbd.abdtututdcd.bbd.
      .bbd.bdktktktkdctttuu  .abc.adktktktkdc.bbc.  tttuubdktktktkdc.bbd.  .abc.adktktktkdc.bbc.
      .abc.adutututudcttuuv  .ddd.bdktktktkdc.ddd.  ttuuvadutututudc.bbc.  .ddd.bdktktktkdc.ddd.
      .ddd.bdktntntkdctuuvv  tttuuadutututudctttuu  tuuvvbdktntntkdc.ddd.  tttuuadutututudctttuu
      tttuuadktntntkdc.uvv.  ttuuvbdktntntkdcttuuv  .uvv.adktntntkdctttuu  ttuuvbdktntntkdcttuuv
      ttuuvbdkknnnkkdc.....  tuuvvadktntntkdctuuvv  .....bdkknnnkkdcttuuv  tuuvvadktntntkdctuuvv
      tuuvvaabbbbbcccd.....  .uvv.bdkknnnkkdc.uvv.  .....aabbbbbcccdtuuvv  .uvv.bdkknnnkkdc.uvv.
      .uvv.ttuv...bcd......  .....aabbbbbcccd.....  ......bcd...ttuv.uvv.  .....aabbbbbcccd.....
      .....tuvv...bcd......  ......bcd...bcd......  ......bcd...tuvv.....  ......bcd...bcd......
      ............ttuv.....  .....ttuv...ttuv.....  .....ttuv............  .....ttuv...ttuv.....
      ............tuvv.....  .....tuvv...tuvv.....  .....tuvv............  .....tuvv...tuvv.....
    `,
    windup: `
      a.a.b...........b.b.b  a.a.b...........b.b.b
      aabbc.....m.....bbbbc  aabbc.....m.....bbbbc
      abbcd.a..aMb..c.bbbcd  abbcd.a..aMb..c.bbbcd
      .ddd..aa.amb.bc..ddd.  .ddd..aa.amb.bc..ddd.
      .abc.aaaabbbbbcc.bbc.  .abc.aaaabbbbbcc.bbc.
      .amc.adddbbbdddc.bmc.  .amc.adddbbbdddc.bmc.
      .abc.akMmkbkmMkc.bbc.  .abc.akMmkbkmMkc.bbc.
      .bbd.abkkdbdkkcd.bbd.  .bbd.abkkdbdkkcd.bbd.
      .abc.bbbbdddbbcd.bbc.  .abc.bbbbdddbbcd.bbc.
      .ddd.abdtututdcd.ddd.  .ddd.abdtktktdcd.ddd.
      tttuuadktktktkdctttuu  tttuuadktntntkdctttuu
      ttuuvbdktntntkdcttuuv  ttuuvbdknnnnnkdcttuuv
      tuuvvadknnnnnkdctuuvv  tuuvvadnnmmmnndctuuvv
      .uvv.bdknmmmnkdc.uvv.  .uvv.bdnmmMmmndc.uvv.
      .....adknmMmnkdc.....  .....adnmMMMmndc.....
      .....bdknmmmnkdc.....  .....bdnmmMmmndc.....
      .....aabbbbbcccd.....  .....aabbbbbcccd.....
      ......bcd...bcd......  ......bcd...bcd......
      ......bcd...bcd......  ......bcd...bcd......
      .....ttuv...ttuv.....  .....ttuv...ttuv.....
      .....tuvv...tuvv.....  .....tuvv...tuvv.....
    `,
    strike: `
      .....................  .....................
      .....................  .....................
      .....................  .....................
      .....................  .....................
      .....................  ..........m..........
      ..........m..........  ......a..aMb..c......
      ......a..aMb..c......  ......aa.amb.bc......
      a.a.b.aa.amb.bc.b.b.b  a.a.baaaabbbbbccb.b.b
      aabbcaaaabbbbbccbbbbc  aabbcadddbbbdddcbbbbc
      abbcdadddbbbdddcbbbcd  abbcdakMmkbkmMkcbbbcd
      .ddd.akMmkbkmMkc.ddd.  .ddd.abkkdbdkkcd.ddd.
      .abc.abkkdbdkkcd.bbc.  .abc.bbbbdddbbcd.bbc.
      .amc.bbbbdddbbcd.bmc.  .amc.abdtktktdcd.bmc.
      .abc.abdtktktdcd.bbc.  .abc.adutututudc.bbc.
      .bbd.adutututudc.bbd.  .bbd.bdktntntkdc.bbd.
      .abc.bdktntntkdc.bbc.  .abc.adktntntkdc.bbc.
      .ddd.adntmtmtndc.ddd.  .ddd.bdutututudc.ddd.
      tttuubdutututudctttuu  tttuuadktmtmtkdctttuu
      ttuuvadntMtMtndcttuuv  ttuuvbdktmtmtkdcttuuv
      tuuvvbdntmtmtndctuuvv  tuuvvaabbbbbcccdtuuvv
      .uvv.aabbbbbcccd.uvv.  .uvv.tuvv...tuvv.uvv.
    `,
  }),
};
