// Many terminals have no emoji font, so coloured squares and circles are drawn with ordinary glyphs.
import type { Rgb } from '@void-gladiator/protocol';
import { THEME } from '../../canvas/theme.ts';
import { styledSpan, type StyledLine } from '../styled-line.ts';

const COLORS: [square: string, circle: string, color: Rgb][] = [
  ['🟩', '🟢', THEME.good],
  ['🟨', '🟡', THEME.gold],
  ['🟥', '🔴', THEME.danger],
  ['🟦', '🔵', THEME.accent],
  ['⬜', '⚪', THEME.strong],
];

/** Each takes two columns, as its emoji does. */
const SHAPES = new Map(
  COLORS.flatMap(([square, circle, fg]) => [
    [square, { glyphs: '■ ', fg }],
    [circle, { glyphs: '● ', fg }],
  ]),
);
const SHAPE_EMOJI = new RegExp(`(${[...SHAPES.keys()].join('|')})`);

export const replaceEmojiShapes = (line: StyledLine): StyledLine =>
  line.flatMap((span) =>
    span.text.split(SHAPE_EMOJI).map((text) => {
      const shape = SHAPES.get(text);
      return shape ? styledSpan(shape.glyphs, { ...span.style, fg: shape.fg }) : { ...span, text };
    }),
  );
