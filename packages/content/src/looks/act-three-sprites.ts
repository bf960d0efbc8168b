import type { ActorLook } from '@void-gladiator/protocol';

const SERPENT_GREEN = 0x9bf25a;

// prettier-ignore
export const ACT_THREE_ENEMY_LOOKS: Readonly<Record<string, ActorLook>> = {
  wraith: {
    color: 0xc3bcf5, core: 'ÖQ', turns: false, glow: 0, flutter: ['░▒', '▒░'],
    small: { unicode: ['░Ö░'], ascii: ['~Q~'] },
    large: {
      unicode: [' ▄███▄ ',
                '▐█▄█▄█▌',
                '▐██▄██▌',
                ' ░▒░▒░ '],
      ascii:   [' .-. ',
                '(" ")',
                '~v~v~'],
    },
  },
  augur: {
    color: 0xa0ffbc, core: 'ΔY¤?', turns: false, glow: 4,
    small: { unicode: ['«Δ»'], ascii: ['iYi'] },
    large: {
      unicode: [' ▄█▄  ¤',
                ' ▙█▟  │',
                '▐███▛▘┤',
                '█████ │'],
      ascii:   ['  /\\  ?',
                ' (::) |',
                ' /##\\-|',
                '/####\\|'],
    },
  },
  serpent: {
    color: SERPENT_GREEN, core: '¤e', turns: true, glow: 3, flutter: ['<='],
    small: { unicode: ['██¤<'], ascii: ['##e<'] },
    large: {
      unicode: ['▗▟█▛▙▄▖ ',
                '████▛▛▀<',
                '▝▜██▙▛  '],
      ascii:   [' /###\\_',
                '###: -<',
                ' \\###/"'],
    },
  },
  'serpent-coil': {
    color: 0x4f9e3f, core: '', turns: false, glow: 0,
    small: { unicode: ['▞▚'], ascii: ['88'] },
    large: {
      unicode: ['▟▞▚▙',
                '▜▚▞▛'],
      ascii:   ['d88b',
                'q88p'],
    },
  },
  hive: {
    color: 0x6fbf62, core: 'Жm', turns: false, glow: 4, flutter: ['Жж'],
    small: {
      unicode: [' ▄█▄ ',
                '▐╬Ж╬▌',
                '▀▀▀▀▀'],
      ascii:   [' /H\\ ',
                '(HmH)',
                '====='],
    },
    large: {
      unicode: ['  ▄▟███▙▄  ',
                ' ▟█▄███▄█▙ ',
                '▟█▄██▄██▄█▙',
                '██▄█▘ ▝█▄██',
                '▝▀▀▀▀▀▀▀▀▀▘'],
      ascii:   ['   /#\\   ',
                ' /#:#:#\\ ',
                '(#:#:#:#)',
                '(##/ \\##)',
                '========='],
    },
  },
};
