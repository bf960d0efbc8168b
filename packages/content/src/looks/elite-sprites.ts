import type { ActorLook } from '@void-gladiator/protocol';
import { RESERVED_COLORS } from './reserved-colors.ts';

// prettier-ignore
export const ELITE_LOOKS: Readonly<Record<string, ActorLook>> = {
  duelist: {
    color: RESERVED_COLORS.champion, core: '◉D', turns: true, glow: 8,
    small: {
      unicode: [' ▗█▖ ',
                '█▐◉━━',
                ' ▞▀▚ '],
      ascii:   ['  A  ',
                '[(D+-',
                ' / \\ '],
    },
    large: {
      unicode: ['  ▗▄█▖   ',
                '  ▐ ◉▌   ',
                '▐▙████═╪─',
                '▝▘▟▛▜▙   '],
      ascii:   ['   /A\\   ',
                '  ( D)   ',
                '[]####=+-',
                '  // \\\\  '],
    },
  },
  charioteer: {
    color: RESERVED_COLORS.champion, core: '◉C', turns: true, glow: 8, flutter: ['⊕⊗', '+x'],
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
                '  (C)/   /#_>',
                '[####==####  ',
                ' /+\\   /""\\  ',
                ' \\_/  /    \\ '],
    },
  },
  twin: {
    color: RESERVED_COLORS.champion, core: '◐T', turns: false, glow: 7, flutter: ['◐◑'],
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
                ' || T || ',
                '  \\___/  ',
                '   \\V/   '],
    },
  },
};
