import type { ActorLook } from '@void-gladiator/protocol';

// prettier-ignore
export const ACT_ONE_ENEMY_LOOKS: Readonly<Record<string, ActorLook>> = {
  mite: {
    color: 0x86e87a, core: '', turns: false, glow: 0, flutter: ['Жж', '▚▞', '▞▚'],
    small: { unicode: ['Ж'], ascii: ['m'] },
    large: {
      unicode: ['▚▄▄▞',
                '▞▜▛▚'],
      ascii:   ['\\../',
                '/""\\'],
    },
  },
  archer: {
    color: 0x9a8cff, core: '', turns: true, glow: 0,
    small: { unicode: ['}─>'], ascii: ['}->'] },
    large: {
      unicode: ['▗█▚ ▚▖',
                '▟██━╋>',
                '▛▀▛ ▞▘'],
      ascii:   [' /\\ \\ ',
                '(")-}>',
                '/##\\/ '],
    },
  },
  hound: {
    color: 0xe8d8d0, core: '', turns: true, glow: 0, flutter: ['=≡'],
    small: { unicode: ['=Ω>'], ascii: ['-W>'] },
    large: {
      unicode: ['▌   ▗█▖ ',
                '▝████▙█▛',
                ' ▛▘▗ ▛▘▗'],
      ascii:   ['\\    /\\_',
                ' ####:_>',
                ' /\\  /\\ '],
    },
  },
  spindle: {
    color: 0x5c9dff, core: '◆%', turns: false, glow: 0, flutter: ['╲╱', '╱╲', '\\/', '/\\'],
    small: { unicode: ['╲◆╲'], ascii: ['\\%\\'] },
    large: {
      unicode: [' ╲▄▄▄╲ ',
                '<█ ◆ █>',
                ' ╲▀▀▀╲ '],
      ascii:   [' \\===\\ ',
                '<[ % ]>',
                ' \\===\\ '],
    },
  },
};
