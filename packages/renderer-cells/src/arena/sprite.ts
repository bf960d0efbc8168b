import type { ActorLook, Sprite } from '@void-gladiator/protocol';
import { wrapTurns, type Vec } from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
import { columnOf, rowOf, type Stage } from './stage.ts';

const MIRROR_PAIRS = '() [] {} <> /\\ ╱╲ ▌▐ ▖▗ ▘▝ ▙▟ ▛▜ ▚▞ db'.split(' ');
const MIRRORED = new Map(
  MIRROR_PAIRS.flatMap(([left = '', right = '']): [string, string][] => [
    [left, right],
    [right, left],
  ]),
);

const QUERY = { unicode: ['?'], ascii: ['?'] };
/** An actor that the table lacks must still be seen: it can hurt. */
const UNKNOWN_ACTOR: ActorLook = {
  color: THEME.strong,
  small: QUERY,
  large: QUERY,
  core: '',
  turns: false,
  glow: 0,
};

export const actorLook = (stage: Stage, look: string): ActorLook =>
  stage.looks.actors[look] ?? UNKNOWN_ACTOR;

const mirror = (line: string): string =>
  Array.from(line, (glyph) => MIRRORED.get(glyph) ?? glyph)
    .reverse()
    .join('');

export function spriteOf(stage: Stage, look: ActorLook, facing: number): Sprite {
  const sprite = look[stage.spriteSize][stage.glyphs];
  const facesLeft = Math.abs(wrapTurns(facing) - 0.5) < 0.25;
  return look.turns && facesLeft ? sprite.map(mirror) : sprite;
}

/** Visits the solid cells of a sprite centred on `at`. `depth` is 0 in its top row, 1 in its last. */
export function eachSpriteCell(
  stage: Stage,
  sprite: Sprite,
  at: Vec,
  visit: (column: number, row: number, glyph: string, depth: number) => void,
): void {
  const width = sprite[0]?.length ?? 0;
  const height = sprite.length;
  // An even sprite is centred on the line between two cells.
  const left = columnOf(stage, at.x + (width % 2 ? 0 : 0.5 / stage.columnsPerUnit)) - (width >> 1);
  const top = rowOf(stage, at.y + (height % 2 ? 0 : 0.5 / stage.rowsPerUnit)) - (height >> 1);
  sprite.forEach((line, down) => {
    for (let across = 0; across < width; across++) {
      const glyph = line[across] ?? ' ';
      if (glyph !== ' ') visit(left + across, top + down, glyph, down / Math.max(1, height - 1));
    }
  });
}
