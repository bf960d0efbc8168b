/**
 * The logo's pixels, two rows to a cell. Each letter names a colour gradient: `v` is VOID, `o` its
 * O, `g` GLADIATOR, `b` and `e` a sword's blade and edge, `h` its hilt and `w` its grip. A dot is
 * empty.
 */
export const LOGO_PIXELS: readonly string[] = [
  '................vvv.....vvv...oooooo....vvvvv..vvvvvvvv...................',
  '.........h......vvv.....vvv..ooo...oo....vvv....vvv..vvv........h.........',
  '.........h.......vvv...vvv..ooo.....oo...vvv....vvv...vvv.......h.........',
  '..bbbbbbbhwwwh...vvv...vvv..ooo.....oo...vvv....vvv...vvv...hwwwhbbbbbbb..',
  'eeeeeeeeehwwwh....vvv.vvv...ooo.....oo...vvv....vvv...vvv...hwwwheeeeeeeee',
  '.........h........vvv.vvv...ooo.....oo...vvv....vvv...vvv.......h.........',
  '.........h.........vvvvv.....ooo...oo....vvv....vvv..vvv........h.........',
  '....................vvv.......oooooo....vvvvv..vvvvvvvv...................',
  '..........................................................................',
  '..gggggg..gg........ggg....gggggg...gg....ggg...gggggggg..ggggg...gggggg..',
  '.gg.......gg.......gg.gg...gg...gg..gg...gg.gg.....gg....gg...gg..gg...gg.',
  '.gg..ggg..gg......gg...gg..gg...gg..gg..gg...gg....gg....gg...gg..gggggg..',
  '.gg...gg..gg......ggggggg..gg...gg..gg..ggggggg....gg....gg...gg..gg..gg..',
  '..gggggg..gggggg..gg...gg..gggggg...gg..gg...gg....gg.....ggggg...gg...gg.',
];

/** The same with its letters closer together, so that at twice the size it fits 140 columns. */
export const NARROW_LOGO_PIXELS: readonly string[] = [
  '............vvv.....vvv...oooooo....vvvvv..vvvvvvvv...............',
  '......h.....vvv.....vvv..ooo...oo....vvv....vvv..vvv.......h......',
  '......h......vvv...vvv..ooo.....oo...vvv....vvv...vvv......h......',
  '..bbbbhwwwh..vvv...vvv..ooo.....oo...vvv....vvv...vvv..hwwwhbbbb..',
  'eeeeeehwwwh...vvv.vvv...ooo.....oo...vvv....vvv...vvv..hwwwheeeeee',
  '......h.......vvv.vvv...ooo.....oo...vvv....vvv...vvv......h......',
  '......h........vvvvv.....ooo...oo....vvv....vvv..vvv.......h......',
  '................vvv.......oooooo....vvvvv..vvvvvvvv...............',
  '..................................................................',
  '..gggggg.gg.......ggg...gggggg..gg...ggg..gggggggg.ggggg..gggggg..',
  '.gg......gg......gg.gg..gg...gg.gg..gg.gg....gg...gg...gg.gg...gg.',
  '.gg..ggg.gg.....gg...gg.gg...gg.gg.gg...gg...gg...gg...gg.gggggg..',
  '.gg...gg.gg.....ggggggg.gg...gg.gg.ggggggg...gg...gg...gg.gg..gg..',
  '..gggggg.gggggg.gg...gg.gggggg..gg.gg...gg...gg....ggggg..gg...gg.',
];

export const LOGO_ASCII: readonly string[] = String.raw`
         |      \##\    /##/  .o####o.  ######  ######o.       |
         |       \##\  /##/   ##'  '##    ##    ##   '##       |
<========|==o     \##\/##/    ##    ##    ##    ##    ##    o==|========>
         |         \####/     ##.  .##    ##    ##   .##       |
         |          \##/      '*####*'  ######  ######*'       |

---===<     G     L     A     D     I     A     T     O     R     >===---`
  .split('\n')
  .slice(1);
