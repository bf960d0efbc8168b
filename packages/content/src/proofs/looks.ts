// How things and words are drawn. Each sprite has a shape of its own, so that it needs no colour.
import type { Rgb, ThingLook } from '@void-gladiator/protocol';
import { PIXELS } from './pixels.ts';

export const NOUN_LOOKS = {
  hero: {
    color: 0x55e8ff,
    sprite: { unicode: ['▗▟▙▖', ' ▞▚ '], ascii: ['-@@-', ' /\\ '] },
    pixels: PIXELS.hero,
  },
  bug: {
    color: 0xc08cff,
    sprite: { unicode: ['▚▄▄▞', '▞▀▀▚'], ascii: ['\\oo/', '/""\\'] },
    pixels: PIXELS.bug,
  },
  skull: {
    color: 0xeae2d0,
    sprite: { unicode: ['▟▜▛▙', '▝▛▜▘'], ascii: ['(xx)', ' mm '] },
    pixels: PIXELS.skull,
  },
  flag: {
    color: 0xffd75a,
    sprite: { unicode: [' ██►', ' ▌  '], ascii: [' |> ', ' |  '] },
    pixels: PIXELS.flag,
  },
  tile: {
    color: 0x9a90c8,
    ground: 0x2a283e,
    sprite: { unicode: ['┌  ┐', '└  ┘'], ascii: [':  :', ':  :'] },
    pixels: PIXELS.tile,
  },
  grass: {
    color: 0x72d262,
    ground: 0x12301a,
    sprite: { unicode: ['ψ ╷ ', ' ╷ ψ'], ascii: ['" , ', ' , "'] },
    pixels: PIXELS.grass,
  },
  lava: {
    color: 0xff8a30,
    ground: 0x6a1608,
    sprite: { unicode: ['▴~▴~', '~▴~▴'], ascii: ['^^^^', '^^^^'] },
    pixels: PIXELS.lava,
  },
  rock: {
    color: 0xc9a074,
    sprite: { unicode: ['▗██▖', '▝██▘'], ascii: [' __ ', '(__)'] },
    pixels: PIXELS.rock,
  },
  wall: {
    color: 0x9aa3b8,
    ground: 0x363b4c,
    sprite: { unicode: ['┴─┬─', '┬─┴─'], ascii: ['_|__', '___|'] },
    pixels: PIXELS.wall,
  },
  water: {
    color: 0x5aa8ff,
    ground: 0x0e2c66,
    sprite: { unicode: ['≈ ≈ ', ' ≈ ≈'], ascii: ['~ ~ ', ' ~ ~'] },
    pixels: PIXELS.water,
  },
  heart: {
    color: 0xff6a9a,
    sprite: { unicode: ['▟▙▟▙', '▝▜▛▘'], ascii: ['(\\/)', ' \\/ '] },
    pixels: PIXELS.heart,
  },
  crate: {
    color: 0xe8a040,
    sprite: { unicode: ['╔╤╤╗', '╚╧╧╝'], ascii: ['[\\/]', '[/\\]'] },
    pixels: PIXELS.crate,
  },
  ice: {
    color: 0xc4f2ff,
    ground: 0x2a5a70,
    sprite: { unicode: ['╱╱  ', '   ·'], ascii: ['//  ', '   .'] },
    pixels: PIXELS.ice,
  },
  gate: {
    color: 0x6ee0b8,
    sprite: { unicode: ['╥╥╥╥', '╫╫╫╫'], ascii: ['TTTT', '||||'] },
    pixels: PIXELS.gate,
  },
  plate: {
    color: 0x6ee0b8,
    ground: 0x16302e,
    sprite: { unicode: ['╭──╮', '╰──╯'], ascii: ['.--.', "'--'"] },
    pixels: PIXELS.plate,
  },
} as const satisfies Record<string, ThingLook>;

export const OPEN_GATE_LOOK: ThingLook = {
  color: NOUN_LOOKS.gate.color,
  sprite: { unicode: ['╥  ╥', '╨  ╨'], ascii: ['T  T', '|  |'] },
  pixels: PIXELS.openGate,
};

/** A noun that a pack adds is its glyph in a frame. */
export const packNounLook = (glyph: string, color: Rgb): ThingLook => ({
  color,
  sprite: {
    unicode: [`╭${glyph}${glyph}╮`, '╰──╯'],
    ascii: [`(${glyph}${glyph})`, "'--'"],
  },
});

/** A noun's word has the colour of its thing. */
export const WORD_COLORS = {
  is: 0xdcdaea,
  and: 0xdcdaea,
  you: 0xee66ff,
  win: 0xffd75a,
  stop: 0x86e87a,
  push: 0xe0b070,
  sink: 0x5aa8ff,
  defeat: 0xff5a64,
  hot: 0xff8a30,
  melt: 0x8fe0f0,
  move: 0xb8e84a,
  frail: 0xd8b8f0,
} as const satisfies Record<string, Rgb>;

/** For a board's named channels, in the order of their names. */
export const CHANNEL_COLORS: readonly Rgb[] = [0x6ee0b8, 0xff9ad0, 0xffc860, 0x8fb0ff, 0xc8f060];
