import type { Looks } from '@void-gladiator/protocol';

/**
 * Each `ground` and `grain` is nearly grey, so that it stays duller than anything that matters, and
 * becomes a dark grey with 256 colours.
 */
// prettier-ignore
export const FLOOR_LOOKS: Looks['floors'] = {
  // Dunes and ripples.
  sand: {
    ground: 0x2d2318, grain: 0x524536, wall: 0x7d6c58,
    pattern: {
      unicode: ['  ░░░░░░░░         .          ~~      ,     ',
                '░░░░░     ,              ░░░░░░░          ░░',
                '      .        ~~     ░░░░░░    ░░   .      ',
                '           ·                 .          ~   ',
                '  ~~             ░░░░      ,        ·       ',
                '        ,    ░░░░░░░░░░░            ░░░░░   ',
                '    .      ░░░░          ~~~     ░░░░░░   . ',
                '                   ·          .             ',
                ' ,    ~~~      .        ,            ~~     '],
      ascii:   ['                   .          __      .     ',
                '          .                                 ',
                '      .        __                    .      ',
                '           .                 .          _   ',
                '  __                       .        .       ',
                '        .                                   ',
                '    .                    ___              . ',
                '                   .          .             ',
                ' .    ___      .        .            __     '],
    },
  },
  // Chequered marble.
  pillars: {
    ground: 0x161f29, grain: 0x32404e, wall: 0x56728a,
    pattern: {
      unicode: ['░░░░░░░░        ░░░░░░░░        ',
                '░░░░░░░░  ╲     ░░░░░░░░        ',
                '░░░░░░░░   ╲    ░░░░░░░░    ·   ',
                '░░░░░░░░        ░░░░░░░░        ',
                '        ░░░░░░░░        ░░░░░░░░',
                '   ·    ░░░░░░░░    ╱   ░░░░░░░░',
                '        ░░░░░░░░   ╱    ░░░░░░░░',
                '        ░░░░░░░░        ░░░░░░░░'],
      ascii:   ['.       .       ',
                '                ',
                '                ',
                '____    ____    '],
    },
  },
  // Sooty flagstones.
  vents: {
    ground: 0x1f1617, grain: 0x402d2b, wall: 0x6e564c,
    pattern: {
      unicode: ['─────┬─────┴─ ───┬─────┴─────┬──  ─┴',
                '     │   .       │░░░░░░░░░░░│      ',
                '     │           │░░░░░░░░░░░│    , ',
                '──  ─┴─────┬─────┴── ──┬─────┴─────┬',
                '░░░░░░░░░░░│  ,        │           │',
                '░░░░░░░░░░░│           │      .    │'],
      ascii:   ['_____ ___________ ______',
                '     .           .      ',
                '                        ',
                '___________ ___________ ',
                '           .           .',
                '                        '],
    },
  },
};
