import type { ActorLook } from '@void-gladiator/protocol';
import { RESERVED_COLORS } from './reserved-colors.ts';

const { champion } = RESERVED_COLORS;

// prettier-ignore
export const ELITE_LOOKS: Readonly<Record<string, ActorLook>> = {
  duelist: {
    color: 0xb8bfd0, markColor: champion, core: '◉━═╪─D=+-', turns: true, glow: 8,
    small: {
      unicode: [' ▗█▖ ',
                '█▐◉━━',
                ' ▞▀▚ '],
      ascii:   ['  A  ',
                '[(D+-',
                ' / \\ '],
    },
    large: {
      unicode: [' ▗▟▀▜█▌    ',
                '   █◉▀▙    ',
                '▄▖▄▟██▄╪══─',
                '█▛▀███▀    ',
                ' ▗▟▀ ▀▙▖   '],
      ascii:   ['   /^\\   ',
                '  ( =)   ',
                '[]####=+-',
                '  // \\\\  '],
    },
  },
  charioteer: {
    color: 0xd8cfc0, markColor: champion, core: '◉⊕━C"+=', turns: true, glow: 8, flutter: ['⊕⊗', '+x'],
    small: {
      unicode: [' ◉╱ ▗▙▖',
                '▜█▙━██▘',
                ' ⊕  ▞▚ '],
      ascii:   [' C/  />',
                '[##=## ',
                '(+) /\\ '],
    },
    large: {
      unicode: ['  ▗▄▖ ╱   ▟▙▖',
                '  ▐◉▌╱  ▗▟█▀▀',
                '▜████━━████▌ ',
                ' ▞⊕▚   ▛▀▀▜  ',
                ' ▚▄▞  ▞    ▚ '],
      ascii:   ['   _  /   /\\_',
                '  (")/   /#_>',
                '[####==####  ',
                ' /+\\   /^^\\  ',
                ' \\_/  /    \\ '],
    },
  },
  twin: {
    color: 0x8fd6a0, markColor: champion, core: '◐╲╱T%V', turns: false, glow: 7, flutter: ['◐◑'],
    small: {
      unicode: ['╲▄▄▄╱',
                '▐▌◐▐▌',
                ' ▀█▀ '],
      ascii:   ['\\___/',
                '||T||',
                ' \\V/ '],
    },
    large: {
      unicode: ['▚▖ ▄▄▄ ▗▞',
                ' ▜█▀▀▀█▛ ',
                ' ▐▌ ◐ ▐▌ ',
                '  ▜▄▄▄▛  ',
                '   ▝█▘   '],
      ascii:   ['\\\\ ___ //',
                ' \\#"""#/ ',
                ' || % || ',
                '  \\___/  ',
                '   \\V/   '],
    },
  },
};
