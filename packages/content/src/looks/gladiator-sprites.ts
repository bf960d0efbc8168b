import type { ActorLook } from '@void-gladiator/protocol';
import { RESERVED_COLORS } from './reserved-colors.ts';

// prettier-ignore
export const GLADIATOR_LOOKS: Readonly<Record<string, ActorLook>> = {
  secutor: {
    color: RESERVED_COLORS.player, core: '@', turns: false, glow: 8,
    small: { unicode: ['(@)'], ascii: ['(@)'] },
    large: {
      unicode: [' ▄▀▄ ',
                '█ @ █',
                ' ▀▄▀ '],
      ascii:   [' .^. ',
                '((@))',
                " '-' "],
    },
  },
  murmillo: {
    color: RESERVED_COLORS.player, core: '@', turns: false, glow: 8,
    small: { unicode: ['[@]'], ascii: ['[@]'] },
    large: {
      unicode: ['▛▀█▀▜',
                '▌ @ ▐',
                '▙▄▄▄▟'],
      ascii:   ['+=^=+',
                '[[@]]',
                '+===+'],
    },
  },
  retiarius: {
    color: RESERVED_COLORS.player, core: '@', turns: false, glow: 8,
    small: { unicode: ['<@>'], ascii: ['<@>'] },
    large: {
      unicode: [' ▞Ψ▚ ',
                '< @ >',
                ' ▚▄▞ '],
      ascii:   [' /Y\\ ',
                '<<@>>',
                ' \\_/ '],
    },
  },
  thraex: {
    color: RESERVED_COLORS.player, core: '@', turns: false, glow: 8,
    small: { unicode: ['{@}'], ascii: ['{@}'] },
    large: {
      unicode: ['▚▖ ▗▞',
                '{ @ }',
                '▞▘ ▝▚'],
      ascii:   ['\\ ^ /',
                '{{@}}',
                '/   \\'],
    },
  },
  dimachaerus: {
    color: RESERVED_COLORS.player, core: '@', turns: false, glow: 8,
    small: { unicode: ['†@†'], ascii: ['\\@/'] },
    large: {
      unicode: ['┃ ▄ ┃',
                '╋ @ ╋',
                ' ▞▀▚ '],
      ascii:   ['| ^ |',
                '+(@)+',
                ' / \\ '],
    },
  },
  bestiarius: {
    color: RESERVED_COLORS.player, core: '@', turns: false, glow: 8,
    small: { unicode: ['«@»'], ascii: ['^@^'] },
    large: {
      unicode: ['▙▄▄▄▟',
                '« @ »',
                ' ▚▄▞ '],
      ascii:   ['/\\_/\\',
                '=(@)=',
                ' \\v/ '],
    },
  },
};
