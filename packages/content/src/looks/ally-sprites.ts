import type { ActorLook } from '@void-gladiator/protocol';
import { SCHOOL_COLORS } from './school-colors.ts';

/** A darker shade of the player's cyan, so that the gladiator stands out among its beasts. */
const BEAST_TEAL = 0x1fa9bd;
const { storm, blade, wind, crowd } = SCHOOL_COLORS;

// prettier-ignore
export const ALLY_LOOKS: Readonly<Record<string, ActorLook>> = {
  panther: {
    color: BEAST_TEAL, core: '', turns: true, glow: 4, flutter: ['╱│', '╲│'],
    small: { unicode: ['╲╥╥▀'], ascii: ['~=e'] },
    large: {
      unicode: ['╲▄▄▄▟▙',
                ' ╱  ╲ '],
      ascii:   ['\\___^^',
                ' /  \\ '],
    },
  },
  mastiff: {
    color: BEAST_TEAL, core: '', turns: true, glow: 4, flutter: ['╱│', '╲│'],
    small: { unicode: ['╓╥▀'], ascii: ['nnP'] },
    large: {
      unicode: ['▚▄▄█▄',
                ' ╱ ╲ '],
      ascii:   ['\\__P=',
                ' / \\ '],
    },
  },
  bear: {
    color: BEAST_TEAL, core: '', turns: true, glow: 5,
    small: { unicode: ['▟█▛▀'], ascii: ['(nn)p'] },
    large: {
      unicode: ['▗▄██▄▟▖',
                '▐████▀▀',
                '▝▛  ▜  '],
      ascii:   [' .--.n ',
                '(    _>',
                ' U--U  '],
    },
  },
  lion: {
    color: crowd, core: '☼w', turns: true, glow: 7, flutter: ['╱│', '╲│'],
    small: {
      unicode: ['╲▄▄{☼}',
                ' ╱ ╲  '],
      ascii:   ['\\__{w}',
                ' / \\  '],
    },
    large: {
      unicode: ['▖    ▟██▙ ',
                '▚▄▄▄▐█ ☼█▌',
                ' ████▜██▛ ',
                ' ╱╲  ╱╲   '],
      ascii:   [',    {{}} ',
                '\\___{{ w}}',
                ' (___{{}} ',
                ' /\\  /\\   '],
    },
  },
  double: {
    color: wind, core: '≈~', turns: false, glow: 6,
    small: { unicode: ['(≈)'], ascii: ['(~)'] },
    large: {
      unicode: ['  ▗▄▖  ',
                '  ▜▙▖  ',
                ' ▒▒≈▒▒ ',
                '  ░▒░  ',
                '  ░ ░  '],
      ascii:   ['   .   ',
                '  ( )  ',
                ' -(~)- ',
                '  : :  ',
                '  . .  '],
    },
  },
  'flying-sword': {
    color: blade, core: '', turns: true, glow: 3,
    small: { unicode: ['╋━━'], ascii: ['+--'] },
    large: { unicode: ['═╋━━━━'], ascii: ['=+===-'] },
  },
  'dust-devil': {
    color: wind, core: '', turns: false, glow: 4, flutter: ['≈~', '~≈', '()', ')('],
    small: {
      unicode: ['≈~≈',
                ' ( '],
      ascii:   ['===',
                ' ( '],
    },
    large: {
      unicode: ['≈~≈~≈',
                ' ≈~≈ ',
                '  (  '],
      ascii:   ['=====',
                ' === ',
                '  (  '],
    },
  },
  'storm-cloud': {
    color: storm, core: 'ϟZ', turns: false, glow: 5,
    small: {
      unicode: ['▄▓▓▄',
                ' ϟϟ '],
      ascii:   ['(__)',
                ' ZZ '],
    },
    large: {
      unicode: ['  ▄▓▓▄  ',
                '▐▓▓▓▓▓▓▌',
                ' ϟ ϟ  ϟ '],
      ascii:   ['  .--.  ',
                '(______)',
                ' Z Z  Z '],
    },
  },
};
