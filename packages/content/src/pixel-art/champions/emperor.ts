import type { ActorSprite } from '@void-gladiator/protocol';
import { splitFrames, splitSheets } from '../sprite-sheet.ts';
import { CHAMPION_MARKS } from './champion-marks.ts';

/** A crown and a purple robe, with only ribs inside. He flings the robe open to attack. */
export const EMPEROR: ActorSprite = {
  color: 0x8f5ad6,
  turns: false,
  death: {
    style: 'burn',
    relic: splitFrames(`
      t...t...u
      tt.ttu.uu
      ttttmuuuv
      .tuuuuvv.
    `)[0],
  },
  palette: {
    ...CHAMPION_MARKS,
    a: 0xa98af0,
    b: 0x7c52cc,
    c: 0x54349a,
    d: 0x321e60,
    t: 0xf4ecd8,
    u: 0xc4b494,
    v: 0x84745e,
    k: 0x120a1c,
  },
  animations: splitSheets({
    idle: `
      ......t...t...u......  .....................
      ......tt.ttu.uu......  ......t...t...u......
      ......ttttmuuuv......  ......tt.ttu.uu......
      .......tuuuuvv.....m.  ......ttttmuuuv......
      .......akkkkkc....mMm  .......tuuuuvv.....m.
      ......abkMkMkcd....m.  .......akkkkkc....mMm
      ......abkkkkkcd...tuv  ......abkMkMkcd....m.
      .......abkkkcd.....u.  ......abkkkkkcd...tuv
      ....ttttukkkutuuv..u.  .......abkkkcd.....u.
      ...ttktttukuuukuvv.u.  ....ttttukkkutuuv..u.
      ...abdabktttkbcdbc.u.  ...ttktttukuuukuvv.u.
      ..abcdabkkukkbcdbbct.  ...abdabktttkbcdbc.u.
      .aabcdbtktmukucdbcdu.  ..abcdabkkukkbcdbbct.
      .abcddbtkkukkucdcd.d.  .aabcdbtktmukucdbcdu.
      ..tudabtktuukucdd..u.  .abcddbtkkukkucdcd.d.
      ..t.abbtkkkkkuccd..v.  ..tudabtktuukucdd..u.
      ....abctkkkkkudcd..v.  ..t.abbtkkkkkuccd..v.
      ...aabctkkkkkudccd.v.  ....abctkkkkkudcd..v.
      ...abbctkkkkkudccd...  ...aabctkkkkkudccd.v.
      ...tt.tu.....vu.vv...  ...abbctkkkkkudccd...
      .....................  ....ttu.t...u.vv.v...
    `,
    move: `
      ......t...t...u......  ......t...t...u......  .....................  .....................
      ......tt.ttu.uu......  ......tt.ttu.uu......  ......t...t...u......  ......t...t...u......
      ......ttttmuuuv......  ......ttttmuuuv......  ......tt.ttu.uu......  ......tt.ttu.uu......
      .......tuuuuvv.....m.  .......tuuuuvv.......  ......ttttmuuuv......  ......ttttmuuuv....m.
      .......akkkkkc....mMm  .......akkkkkc.....m.  .......tuuuuvv.....m.  .......tuuuuvv....mMm
      ......abkMkMkcd....m.  ......abkMkMkcd...mMm  .......akkkkkc....mMm  .......akkkkkc.....m.
      ......abkkkkkcd...tuv  ......abkkkkkcd....m.  ......abkMkMkcd....m.  ......abkMkMkcd...tuv
      .......abkkkcd.....u.  .......abkkkcd....tuv  ......abkkkkkcd...tuv  ......abkkkkkcd....u.
      ....ttttukkkutuuv..u.  ....ttttukkkutuuv..u.  .......abkkkcd.....u.  .......abkkkcd.....u.
      ...ttktttukuuukuvv.u.  ...ttktttukuuukuvv.u.  ....ttttukkkutuuv..u.  ....ttttukkkutuuv..u.
      ...abdabktttkbcdbc.u.  ....uuabktttkbcvv..u.  ...ttktttukuuukuvv.u.  ...abdtttukuuukdbc.u.
      ..abcdabkkukkbcdbbct.  ...abdabkkukkbcdbc.u.  ...abdabktttkbcdbc.u.  ..abcdabktttkbcdbbct.
      .aabcdbtktmukucdbcdu.  ..abcdbtktmukucdbbct.  ..abcdabkkukkbcdbbct.  .aabcdabkkukkbcdbcdu.
      .abcddbtkkukkucdcd.d.  .aabcdbtkkukkucdbcdu.  .aabcdbtktmukucdbcdu.  .abcddbtktmukucdcd.d.
      ..tudbtktuukucddd..u.  .abcddbtktuukucdcd.d.  .abcddbtkkukkucdcd.d.  ..tu.abtkkukkucd...u.
      ..tdbbtkkkkkuccdd..v.  ..tudbbtkkkkkuccd..u.  ..tudaabtktuukucdd.u.  ..t.aabtktuukucdd..v.
      ...abctkkkkkudcdd..v.  ..t.abctkkkkkudcd..v.  ..t.aabbtkkkkkuccd.v.  ....abbtkkkkkuccd..v.
      ..aabctkkkkkudccdd.v.  ...aabctkkkkkudccd.v.  ....aabctkkkkkudcd.v.  ....abctkkkkkudcd..v.
      ..abbctkkkkkudccd....  ...abbctkkkkkudccd.v.  ...aaabctkkkkkudccdv.  ...aabctkkkkkudccd...
      ..tt.tu.....vu.vv....  ....ttu.t...u.vv.v...  ....abbctkkkkkudccd..  ...abbctkkkkkudccd...
      .....................  .....................  ....tt.tu.....vu.vv..  ....ttu.t...u.vv.v...
    `,
    windup: `
      ......t...t...u...m..  ......t...t...u.n.m.n
      ......tt.ttu.uu..mmm.  ......tt.ttu.uu..mMm.
      ......ttttmuuuv.mmmmm  ......ttttmuuuv.mMMMm
      t.t....tuuuuvv...mmm.  t.t....tuuuuvv...mMm.
      ttu..............tuv.  ttu..............tuv.
      .tu....akkkkkc....u..  .tu....akkkkkc....u..
      aabc..abMMkMMcd..ctuc  aabc..abMMkMMcd..ctuc
      aabbc.abkkkkkcd.cbucc  aabbc.abkkkkkcd.cbucc
      abbbc..abkkkcd..cbubc  abbbc..abkkkcd..cbubc
      abbcdtttukkkutuudcubc  abbcdtttukkkutuudcubc
      abcdtktttukuuukuvdvbc  abcdtktttukuuukuvdvbc
      acd.uuabktttkbcvv.vcc  acd.uuabktttkbcvv.vcc
      ad...aabkkukkbcd...dc  ad...aabkkukkbcd...dc
      c....abtktMukucd....c  c....abtktMukucd....c
      .....abtkkukkucd.....  .....abtkkukkucd.....
      ....aabtktuukucdd....  ....aabtktuukucdd....
      ....abbtkkkkkuccd....  ....abbtkkkkkuccd....
      ....abctkkkkkudcd....  ....abctkkkkkudcd....
      ...aabctkkkkkudccd...  ...aabctkkkkkudccd...
      ...abbctkkkkkudccd...  ...abbctkkkkkudccd...
      ...tt.tu.....vu.vv...  ....ttu.t...u.vv.v...
    `,
    strike: `
      .....................  .....................
      .....................  .....................
      ......t...t...u......  ......t...t...u......
      ......tt.ttu.uu....m.  ......tt.ttu.uu....m.
      ......ttttmuuuv...mMm  ......ttttmuuuv...mMm
      .......tuuuuvv.....m.  .......tuuuuvv.....m.
      .......akkkkkc....tuv  .......akkkkkc....tuv
      ......abMMkMMcd....u.  ......abMMkMMcd....u.
      ......abkkkkkcd....u.  ......abkkkkkcd....u.
      t...tttabkkkcduuv..u.  t...tttabkkkcduuv..u.
      ttaabtkttkukuukuvccuu  ttaabtkttkukuukuvccuu
      .aabbtkkkkukkkkkuccud  .aabbtkkkkukkkkkuccud
      .abbtkktttmuuukkkucu.  .abbtkktttmuuukkkucu.
      .abctkkknmMmnkkkkucu.  .abctkkknmmmnkkkkucu.
      .abtkkkttmMmuukkkkuu.  .abtkkkttmmmuukkkkuu.
      .abtkkkkknmnkkkkkkuv.  .abtkkkkknmnkkkkkkuv.
      aactkkkkttuuukkkkkuvd  aactkkkkttuuukkkkkuvd
      abtkkkkkkkukkkkkkkkvd  abtkkkkkkkukkkkkkkkvd
      abtkk.kkkkkkkkk.kkkud  abtkk.kkkkkkkkk.kkkud
      tt......k...k......vv  tt......k...k......vv
      .....................  .....................
    `,
  }),
};
