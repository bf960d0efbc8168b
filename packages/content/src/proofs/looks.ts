// Sprites and colours for Proofs. Each sprite has a unique shape, so it is readable without colour.
import type { Rgb, ThingLook } from '@void-gladiator/protocol';
import { PIXEL_SPRITES } from './pixel-sprites.ts';

export const NOUN_LOOKS = {
  hero: {
    color: 0x55e8ff,
    sprite: { unicode: ['▗▟▙▖', ' ▞▚ '], ascii: ['-@@-', ' /\\ '] },
    pixels: PIXEL_SPRITES.hero,
  },
  bug: {
    color: 0xc08cff,
    sprite: { unicode: ['▚▄▄▞', '▞▀▀▚'], ascii: ['\\oo/', '/""\\'] },
    pixels: PIXEL_SPRITES.bug,
  },
  skull: {
    color: 0xeae2d0,
    sprite: { unicode: ['▟▜▛▙', '▝▛▜▘'], ascii: ['(xx)', ' mm '] },
    pixels: PIXEL_SPRITES.skull,
  },
  flag: {
    color: 0xffd75a,
    sprite: { unicode: [' ██►', ' ▌  '], ascii: [' |> ', ' |  '] },
    pixels: PIXEL_SPRITES.flag,
  },
  tile: {
    color: 0x9a90c8,
    ground: 0x2a283e,
    sprite: { unicode: ['┌  ┐', '└  ┘'], ascii: [':  :', ':  :'] },
    pixels: PIXEL_SPRITES.tile,
  },
  grass: {
    color: 0x72d262,
    ground: 0x12301a,
    sprite: { unicode: ['ψ ╷ ', ' ╷ ψ'], ascii: ['" , ', ' , "'] },
    pixels: PIXEL_SPRITES.grass,
  },
  lava: {
    color: 0xff8a30,
    ground: 0x6a1608,
    sprite: { unicode: ['▴~▴~', '~▴~▴'], ascii: ['^^^^', '^^^^'] },
    pixels: PIXEL_SPRITES.lava,
  },
  rock: {
    color: 0xc9a074,
    sprite: { unicode: ['▗██▖', '▝██▘'], ascii: [' __ ', '(__)'] },
    pixels: PIXEL_SPRITES.rock,
  },
  wall: {
    color: 0x9aa3b8,
    ground: 0x363b4c,
    sprite: { unicode: ['┴─┬─', '┬─┴─'], ascii: ['_|__', '___|'] },
    pixels: PIXEL_SPRITES.wall,
  },
  water: {
    color: 0x5aa8ff,
    ground: 0x0e2c66,
    sprite: { unicode: ['≈ ≈ ', ' ≈ ≈'], ascii: ['~ ~ ', ' ~ ~'] },
    pixels: PIXEL_SPRITES.water,
  },
  heart: {
    color: 0xff6a9a,
    sprite: { unicode: ['▟▙▟▙', '▝▜▛▘'], ascii: ['(\\/)', ' \\/ '] },
    pixels: PIXEL_SPRITES.heart,
  },
  crate: {
    color: 0xe8a040,
    sprite: { unicode: ['╔╤╤╗', '╚╧╧╝'], ascii: ['[\\/]', '[/\\]'] },
    pixels: PIXEL_SPRITES.crate,
  },
  ice: {
    color: 0xc4f2ff,
    ground: 0x2a5a70,
    sprite: { unicode: ['╱╱  ', '   ·'], ascii: ['//  ', '   .'] },
    pixels: PIXEL_SPRITES.ice,
  },
  gate: {
    color: 0x6ee0b8,
    sprite: { unicode: ['╥╥╥╥', '╫╫╫╫'], ascii: ['TTTT', '||||'] },
    pixels: PIXEL_SPRITES.gate,
  },
  plate: {
    color: 0x6ee0b8,
    ground: 0x16302e,
    sprite: { unicode: ['╭──╮', '╰──╯'], ascii: ['.--.', "'--'"] },
    pixels: PIXEL_SPRITES.plate,
  },
} as const satisfies Record<string, ThingLook>;

export const OPEN_GATE_LOOK: ThingLook = {
  color: NOUN_LOOKS.gate.color,
  sprite: { unicode: ['╥  ╥', '╨  ╨'], ascii: ['T  T', '|  |'] },
  pixels: PIXEL_SPRITES.openGate,
};

/** The look of a noun that a pack defines: `face`, which is two columns wide, inside a frame. */
export const createCustomNounLook = (face: string, color: Rgb): ThingLook => ({
  color,
  sprite: {
    unicode: [`╭${face}╮`, '╰──╯'],
    ascii: [`(${face})`, "'--'"],
  },
});

/** The colours of the words that are not nouns. A noun's word uses the colour in `NOUN_LOOKS`. */
export const NON_NOUN_WORD_COLORS = {
  is: 0xdcdaea,
  and: 0xdcdaea,
  has: 0xdcdaea,
  not: 0xff7a7a,
  text: 0xff9ad0,
  you: 0xee66ff,
  win: 0xffd75a,
  stop: 0x86e87a,
  push: 0xe0b070,
  sink: 0x5aa8ff,
  defeat: 0xff5f68,
  hot: 0xff8a30,
  melt: 0x8fe0f0,
  move: 0xb8e84a,
  frail: 0xd8b8f0,
  open: 0xf4e27a,
  shut: 0xf08c74,
} as const satisfies Record<string, Rgb>;

/**
 * Colours that show which plates open which gates. Each linked group (a channel) gets one, in order
 * of the channels' names.
 */
export const GATE_CHANNEL_COLORS: readonly Rgb[] = [
  0x6ee0b8, 0xff9ad0, 0xffc860, 0x8fb0ff, 0xc8f060,
];
