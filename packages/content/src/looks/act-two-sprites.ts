import type { ActorLook } from '@void-gladiator/protocol';

const HYDRA_GREEN = 0x2fcf66;
/** The colour of the Netter and of its nets. */
export const NET_GREEN = 0xc2dcae;

// prettier-ignore
export const ACT_TWO_ENEMY_LOOKS: Readonly<Record<string, ActorLook>> = {
  scutum: {
    color: 0xa9bfe0, core: '', turns: false, glow: 0,
    small: { unicode: ['╞Θ╡'], ascii: ['=S='] },
    large: {
      unicode: ['  ▟█▙  ',
                '▗▄▙█▟▄▖',
                '▀▝███▘▀',
                ' ▗█ █▖ '],
      ascii:   ['  _=_  ',
                ' _(")_ ',
                '[|###|]',
                '  | |  '],
    },
  },
  hydra: {
    color: HYDRA_GREEN, core: '', turns: false, glow: 0,
    small: {
      unicode: ['§§§§',
                '▜██▛'],
      ascii:   ['ssss',
                '\\##/'],
    },
    large: {
      unicode: ['▄▄▖▐▛█▗▄▄',
                '▀▟▘ █ ▝▙▀',
                ' ▝█▄█▄█▘ ',
                ' ▜█▀▀▀█▛ '],
      ascii:   ['<: <:> :>',
                ' \\\\ | // ',
                ' (#####) ',
                '  /   \\  '],
    },
  },
  'hydra-half': {
    color: HYDRA_GREEN, core: '', turns: false, glow: 0,
    small: { unicode: ['§▄§'], ascii: ['s_s'] },
    large: {
      unicode: ['█▜▌ ▐▛█',
                ' ▜▄▄▄▛ ',
                ' ▜▛▀▜▛ '],
      ascii:   ['<:   :>',
                ' \\###/ ',
                '  / \\  '],
    },
  },
  'hydra-spawn': {
    color: HYDRA_GREEN, core: '', turns: false, glow: 0,
    small: { unicode: ['§'], ascii: ['s'] },
    large: {
      unicode: [' ▐▛█',
                '▞▀▜ '],
      ascii:   [' (:>',
                '/#\\ '],
    },
  },
  mortar: {
    color: 0xb4b0a4, core: 'U', turns: true, glow: 0,
    small: { unicode: ['▟U▙'], ascii: ['/U\\'] },
    large: {
      unicode: ['   ▄█▄ ',
                ' ▄███▙▛',
                '▄████▄▄',
                '▚▄▛ ▚▄▛'],
      ascii:   [' \\   / ',
                ' |###| ',
                '(+)=(+)'],
    },
  },
  netter: {
    color: NET_GREEN, core: '', turns: true, glow: 0, flutter: ['~-'],
    small: { unicode: ['λ~╬'], ascii: ['k~#'] },
    large: {
      unicode: ['▗▟█▙▖  ',
                '▗▙█▟▖╬╬',
                '▘███~╬╬',
                '▗▙ ▟▖  '],
      ascii:   [' _^_   ',
                ' (") ##',
                '/[#]~##',
                ' / \\   '],
    },
  },
};
