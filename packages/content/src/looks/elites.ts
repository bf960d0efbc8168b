import type { ActorLook } from '@void-gladiator/protocol';
import { MEANING } from './colors.ts';

// prettier-ignore
export const ELITE_LOOKS: Readonly<Record<string, ActorLook>> = {
  duelist: {
    color: MEANING.champion, core: '◉D', turns: true, glow: 8,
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
    color: MEANING.champion, core: '◉C', turns: true, glow: 8, flutter: ['⊕⊗', '+x'],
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
    color: MEANING.champion, core: '◐T', turns: false, glow: 7, flutter: ['◐◑'],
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
