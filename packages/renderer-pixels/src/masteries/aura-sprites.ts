// Each digit in these sprites is a shade of the school's colour.
import type { SpriteRows } from '@void-gladiator/protocol';

/** The laurel's left branch, up to the middle column. It is darker than the green enemies. */
const BRANCH = [
  '...........22...',
  '.......2..211...',
  '......21.2111...',
  '......11.11.....',
  '...2..110.......',
  '..21..10122.....',
  '..11..0.11......',
  '..111.0.........',
  '...110..2.......',
  '2....0.21.......',
  '21...011........',
  '111.0...........',
  '.1110...........',
  '..110.2.........',
  '....021.........',
  '....011.........',
  '22..0...........',
  '1111.0..........',
  '.11110.2........',
  '.....0.1........',
  '......011.......',
  '..2211.0........',
  '...11110..2.....',
  '........0.11....',
  '.........001....',
  '.....22111.00...',
  '......111....002',
  '.............12.',
  '............11..',
];

/** A wreath that is open at the top, and has room for a gladiator inside it. */
export const LAUREL: SpriteRows = BRANCH.map(
  (row) => row + [...row].slice(0, -1).reverse().join(''),
);

/** A bolt has no white, so that the gladiator stays the brightest thing in the aura. */
// prettier-ignore
export const BOLT_FRAMES: readonly SpriteRows[] = [
  [
    '....121..',
    '...1321..',
    '...231...',
    '..1321...',
    '..233321.',
    '..11231..',
    '....321..',
    '...221...',
    '...21....',
    '..11.....',
    '..1......',
  ],
  [
    '.....11..',
    '....121..',
    '...1311..',
    '..1321...',
    '.123332..',
    '...1231..',
    '...131.1.',
    '..121..1.',
    '..21....1',
    '.11......',
    '.1.......',
  ],
];
