import type { ActorLook, Block, Portrait } from '@void-gladiator/protocol';
import { THEME } from '../../canvas/theme.ts';
import { blankLines, centred, span, widest, type Line, type Room } from '../line.ts';
import { TONES } from '../tones.ts';
import { wrappedLines } from '../wrap.ts';
import { menuLines } from './menu.ts';

type Gallery = Extract<Block, { type: 'gallery' }>;

const CAPTION_MARGIN = 6;
/** Sprites stand on one row, so that the caption stays where it is from one to the next. */
const SPRITE_ROWS = 9;

const spriteLines = (look: ActorLook, { ascii, spriteSize }: Room): Line[] =>
  look[spriteSize][ascii ? 'ascii' : 'unicode'].map((row) =>
    Array.from(row, (glyph) =>
      span(glyph, { fg: look.core.includes(glyph) ? THEME.strong : look.color, bold: true }),
    ),
  );

function portraitLines({ look, name, text }: Portrait, room: Room): Line[] {
  const sprite = look ? spriteLines(look, room) : [[span('?', TONES.dim)]];
  return [
    ...blankLines(Math.max(0, SPRITE_ROWS - sprite.length)),
    ...sprite,
    [],
    [span(name, TONES.strong)],
    ...wrappedLines(text, TONES.plain, room.width - CAPTION_MARGIN),
  ];
}

export function galleryLines({ items, selected, portrait }: Gallery, room: Room): Line[] {
  const list = menuLines({ type: 'menu', items, selected }, room);
  const listWidth = widest(list);
  const width = room.width - listWidth;
  const picture = portraitLines(portrait, { ...room, width });
  return Array.from({ length: Math.max(list.length, picture.length) }, (_, row) => [
    ...centred(list[row] ?? [], listWidth),
    ...centred(picture[row] ?? [], width),
  ]);
}
