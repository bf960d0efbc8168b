// The GIF's pixel font. It has capitals only.
import type { SpriteRows } from '@void-gladiator/protocol';
import { toAsciiText } from '@void-gladiator/renderer-cells';
import { spriteWidth } from '@void-gladiator/renderer-pixels';

/** Seven rows, and one below the line. */
export const FONT_HEIGHT = 8;
/** These are drawn a row lower than the sheet has them. */
const DESCENDERS = ',;';

/** Each band is a line of characters, and then their pixels side by side. */
const SHEET = String.raw`
A B C D E F G H I J K L M
.###. ####. .###. ####. ##### ##### .###. #...# ### ..### #...# #... #...#
#...# #...# #...# #...# #.... #.... #...# #...# .#. ....# #..#. #... ##.##
#...# #...# #.... #...# #.... #.... #.... #...# .#. ....# #.#.. #... #.#.#
##### ####. #.... #...# ####. ####. #.### ##### .#. ....# ##... #... #.#.#
#...# #...# #.... #...# #.... #.... #...# #...# .#. #...# #.#.. #... #...#
#...# #...# #...# #...# #.... #.... #...# #...# .#. #...# #..#. #... #...#
#...# ####. .###. ####. ##### #.... .###. #...# ### .###. #...# #### #...#

N O P Q R S T U V W X Y Z
#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....#
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
#.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
#..## #...# #.... #.#.# #.#.. ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#...
#..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## #...# ..#.. #....
#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####

0 1 2 3 4 5 6 7 8 9 + - × · . , : ;
.###. ..#.. .###. ####. ...#. ##### .###. ##### .###. .###. ..... ... ..... . . .. . ..
#...# .##.. #...# ....# ..##. #.... #.... ....# #...# #...# ..#.. ... ..... . . .. . .#
#...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...# ..#.. ... #...# . . .. # ..
#...# ..#.. ...#. .###. #..#. ....# ####. ..#.. .###. .#### ##### ### .#.#. # . .. . ..
#...# ..#.. ..#.. ....# ##### ....# #...# ..#.. #...# ....# ..#.. ... ..#.. . . .# . .#
#...# ..#.. .#... ....# ...#. #...# #...# ..#.. #...# ....# ..#.. ... .#.#. . . .# # .#
.###. .###. ##### ####. ...#. .###. .###. ..#.. .###. .###. ..... ... #...# . # #. . #.

! ? ' " ( ) [ ] < > / \ = _ % & # * @
# .###. # #.# .# #. ## ## ... ... ..# #.. .... .... ##..# .##.. .#.#. ..... .###.
# #...# # #.# #. .# #. .# ..# #.. ..# #.. .... .... ##..# #..#. .#.#. #.#.# #...#
# ....# . ... #. .# #. .# .#. .#. .#. .#. #### .... ...#. #.#.. ##### .###. #.###
# ...#. . ... #. .# #. .# #.. ..# .#. .#. .... .... ..#.. .#... .#.#. ##### #.#.#
# ..#.. . ... #. .# #. .# .#. .#. .#. .#. #### .... .#... #.#.# ##### .###. #.###
. ..... . ... #. .# #. .# ..# #.. #.. ..# .... .... #..## #..#. .#.#. #.#.# #....
# ..#.. . ... .# #. ## ## ... ... #.. ..# .... #### #..## .##.# .#.#. ..... .###.`;

const SPACE: SpriteRows = Array<string>(FONT_HEIGHT).fill('..');

function padGlyph(character: string, rows: SpriteRows): SpriteRows {
  const blank = '.'.repeat(spriteWidth(rows));
  return DESCENDERS.includes(character) ? [blank, ...rows] : [...rows, blank];
}

const GLYPHS = new Map<string, SpriteRows>([
  [' ', SPACE],
  ...SHEET.trim()
    .split('\n\n')
    .flatMap((band) => {
      const [characters = [], ...rows] = band.split('\n').map((line) => line.split(' '));
      return characters.map(
        (each, at) =>
          [
            each,
            padGlyph(
              each,
              rows.map((row) => row[at] ?? ''),
            ),
          ] as const,
      );
    }),
]);

/** No line has room for more, so a longer text from a replay costs no more time. */
export const MAX_CHARACTERS = 200;

/** A character that the font lacks is drawn as its plain letter, a look-alike, or a question mark. */
export const toGlyphs = (text: string): SpriteRows[] =>
  Array.from(
    text.slice(0, MAX_CHARACTERS).normalize().toUpperCase(),
    (each) => GLYPHS.get(each) ?? GLYPHS.get(toAsciiText(each)) ?? GLYPHS.get('?') ?? SPACE,
  );
