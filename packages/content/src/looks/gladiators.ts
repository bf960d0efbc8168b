import type { ActorLook } from '@void-gladiator/protocol';
import { MEANING } from './colors.ts';

// prettier-ignore
export const GLADIATOR_LOOKS: Readonly<Record<string, ActorLook>> = {
  secutor: {
    color: MEANING.player, core: '@', turns: false, glow: 8,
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
    color: MEANING.player, core: '@', turns: false, glow: 8,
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
    color: MEANING.player, core: '@', turns: false, glow: 8,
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
    color: MEANING.player, core: '@', turns: false, glow: 8,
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
};
