import type { ActorSprite } from '@void-gladiator/protocol';
import { splitSheets } from '../sprite-sheet.ts';
import { CHAMPION_MARKS } from './champion-marks.ts';

/** A mound of sickly flesh that is nearly all mouth. It gapes to inhale, and snaps shut. */
export const MAW: ActorSprite = {
  color: 0xa3b565,
  turns: false,
  death: { style: 'sink' },
  palette: {
    ...CHAMPION_MARKS,
    a: 0xd2dc94,
    b: 0xa3b565,
    c: 0x6c8048,
    d: 0x404c34,
    g: 0x8c4a62,
    t: 0xfaf2dc,
    u: 0xbcae94,
    k: 0x1c0c1c,
  },
  animations: splitSheets({
    idle: `
      .......................  .......................
      .......................  .......................
      ...t....aaaabbb....t...  .......................
      ...tuaaaaakkkbbbbbut...  ...t....aaaabbb....t...
      ....aakkaakMkbbkkbb....  ...tuaaaaakkkbbbbbut...
      ...aaakMkbkmkbkMkbbb...  ....aakkaakMkbbkkbb....
      ...aaaaccbbcbbccbbbb...  ...aaakMkbkmkbkMkbbb...
      ..aaaagggggggggggbbbc..  ...aaaaccbbcbbccbbbb...
      ..aaaggktuktkutkggccc..  ..aaaagggggggggggbbcc..
      ..aagtuktkktkktkutgcc..  ..aagguktuktkutkuggcc..
      ..bgktkktkkkkktkktkgc..  ..abgtkktkktkktkktgcc..
      ..bgkkkkkkkkkkkkkkkgc..  ..bgktkktkkkkktkktkgc..
      ..bgkkkkkknnnkkkkkkgc..  ..bgkkkkkknnnkkkkkkgc..
      ..bgkkkkkknnnkkkkkkgc..  ..bgkkkkknnmnnkkkkkgc..
      ..bgkkkkkkkkkkkkkkkgd..  ..bgkkkkkknnnkkkkkkgd..
      ..bgtkkkkkkkkkkkkkugd..  ..bgtkkkkkkkkkkkkkugd..
      ...bgkktkktktkktkkgd...  ...bgkktkktktkktkkgd...
      ...bbggtkktkukkuggdd...  ...bggktkktkukkukggd...
      ...abbgggggggggggddb...  ...abbgggggggggggddb...
      .abbcccccccccddddddcb.b  a.abcccccccccddddddccb.
      ab.c...bccccdddc...dccb  abbc...bccccdddc...d.cb
      b......bc.....cd....dd.  .cc....cd.....bc......c
      bc......c.....c........  .......c.......c.....dc
    `,
    move: `
      .......................  .......................
      ...t....aaaabbb....t...  .......................
      ...tu.aaaakkkbbbb.ut...  .......................
      ....aakkaakMkbbkkbb....  ...t...aaaaabbbb...t...
      ....aakMkbkmkbkMkbb....  ...tuaaaaakkkbbbbbut...
      ...aaaaccbbcbbccbbbb...  ....aakkaakMkbbkkbb....
      ...aaagggggggggggbbc...  ...aaakMkbkmkbkMkbbb...
      ..aaaggktuktkutkggccc..  ..aaaaaccbbcbbccbbbbb..
      ..aagtuktkktkktkutgcc..  ..aaabgggggggggggbbbc..
      ..abgtkktkkkkktkktgcc..  .aaagguktuktkutkuggccc.
      ..bgkkkkkkkkkkkkkkkgc..  .aaggtkktkktkktkktggcc.
      ..bgkkkkkknnnkkkkkkgc..  .bbgktkktkkkkktkktkgcc.
      ..bgkkkkkknnnkkkkkkgd..  .bbgkkkkkknnnkkkkkkgcc.
      ..bgtkkkkkkkkkkkkkugd..  .bbgkkkkkknmnkkkkkkgcc.
      ...bgkkkkkkkkkkkkkgd...  .bbgkkkkkknnnkkkkkkgdd.
      ...bgkktkktktkktkkgd...  ..bgtkkkkkkkkkkkkkugd..
      ....bggtkktkukkuggd....  ..bggkktkktktkktkkggd..
      ....bbgggggggggggdd....  ...bggktkktkukkukggd...
      ...ab.cccccccdddd.cb...  ...abbgggggggggggddb...
      .abbc...ccccddd...dcb.b  a.abccccccccccdddddccb.
      ab.c...bc.....bc...dccb  abbc...cccccdddd...d.cb
      b......bc.....cd....dd.  .cc....cd.....bc......c
      bc......c.....c........  .......c.......c.....dc
    `,
    windup: `
      ...t....aaaabbb....t...  ...t....aaaabbb....t...
      ...tu.aaaakkkbbbb.ut...  ...tu.aaaakkkbbbb.ut...
      ....aakkaakMkbbkkbb....  ....aakkaakMkbbkkbb....
      ...aaakMkbkmkbkMkbbb...  ...aaakMkbkmkbkMkbbb...
      ...aaaaccbbcbbccbbbb...  ...aaaaccbbcbbccbbbb...
      ..aaaagggggggggggbbbb..  ..aaaagggggggggggbbbb..
      ..aagguktuktkutkuggbc..  ..aagguktuktkutkuggbc..
      ..aagtkktkktkktkktgcc..  ..aagtkktkktkktkktgcc..
      .aagktkktkkkkktkktkgcc.  .aagktkktkkkkktkktkgcc.
      .aggkkkkkkkkkkkkkkkggc.  .aggkkkknnnnnnnkkkkggc.
      .agkkkkkknnnnnkkkkkkgc.  .agkkkknnmmmmmnnkkkkgc.
      .bgkkkkknmmmmmnkkkkkgc.  .bgkkknnmMMMMMmnnkkkgc.
      .bgkkkknnmMMMmnnkkkkgc.  .bgkkknmmMMMMMmmnkkkgc.
      .bgkkkknnmMMMmnnkkkkgc.  .bgkkknmmMMMMMmmnkkkgc.
      .bgkkkkknmmmmmnkkkkkgd.  .bgkkknnmMMMMMmnnkkkgd.
      ..gkkkkkknnnnnkkkkkkg..  ..gkkkknnmmmmmnnkkkkg..
      ..ggkkkkkkkkkkkkkkkgg..  ..ggkkkknnnnnnnkkkkgg..
      ..bgtkkkkkkkkkkkkkugd..  ..bgtkkkkkkkkkkkkkugd..
      ...bgkktkktktkktkkgd...  ...bgkktkktktkktkkgd...
      .abbggktkktkukkukggdb.b  a.abggktkktkukkukggdcb.
      ab.cbcgggggggggggdddccb  abbcbcgggggggggggddd.cb
      b.....cccccccdddd...dd.  .cc...cccccccdddd.....c
      bc......ccccddd........  .......cccccdddc.....dc
    `,
    strike: `
      .......................  .......................
      .......................  .......................
      .......................  .......................
      .......................  .......................
      .......................  .......................
      .......................  ...t...aaaaabbbb...t...
      .......................  ...taaaaaakkkbbbbbbt...
      ...t..aaaaaabbbbb..t...  ...aaakkabkMkbbkkbbb...
      ...taaaaaakkkbbbbbbt...  ..aaaakMkbkmkbkMkbbbb..
      ..aaaakkbbkMkbbkkbbbb..  .aaaaabccbbcbbccbbbbbc.
      .aaaaakMkbkmkbkMkbbbbb.  .aaabgggggggggggggbccc.
      .aaabbbccbbcbbccbbbbcc.  .aaggtuktuktkutkutggcc.
      aaabgggggggggggggggcccc  .bggktkktkktkktkktkggc.
      abggktuktuktkutkutkggcc  .bgkkkkktnnnnntkkkkkgc.
      bbgkktkktkktkktkktkkgcc  .bgkkkkkknmmmnkkkkkkgc.
      bbgkkkkktkkkkktkkkkkgcd  .bgkkkkkknnnnnkkkkkkgd.
      .bgkkkktkktktkktkkkkgd.  .bggtkktkktntkktkkuggd.
      .bggtkktkktkukkukkuggd.  ..bggkktkktkukkukkggd..
      ..bbgggggggggggggggdd..  ...bbgggggggggggggdd...
      a.abbcccccccccdddddccb.  .abbbcccccccccdddddcb.b
      abbc..ccccccddddd..d.cb  ab.c...cccccdddd...dccb
      .cc....cd.....bc......c  b......bc.....cd....dd.
      .......c.......c.....dc  bc......c.....c........
    `,
  }),
};
