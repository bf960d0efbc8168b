// Node's `getColorDepth` and the supports-color library both give no colour to Alacritty over SSH
// or with `CI` set, and true colour to GNU screen. Terminfo seldom records true colour, and a
// remote machine often lacks a new terminal's entry. So the names are listed here.
import type { ColorDepth } from '@void-gladiator/renderer-ansi';
import {
  detectMultiplexer,
  isDumbTerminal,
  type Detected,
  type Environment,
} from './environment.ts';

/** A variable, a pattern for its value, and the depth that a match shows. */
type DepthRule = readonly [variable: string, pattern: RegExp, depth: ColorDepth];

/** Matches any of these terminal names, alone or as a part of a name such as `xterm-kitty`. */
const named = (names: string): RegExp =>
  new RegExp(`(?:^|[-.])(?:${names.replaceAll(' ', '|')})(?:$|[-.+])`, 'i');

/** The player's own choices. `FORCE_COLOR=1` asks only for some colour, so it sets no depth. */
const FORCED_DEPTHS: readonly DepthRule[] = [
  ['FORCE_COLOR', /^(0|false)$/, 'none'],
  ['FORCE_COLOR', /^2$/, '256'],
  ['FORCE_COLOR', /^3$/, 'truecolor'],
];

const COLOR_OPT_OUTS: readonly DepthRule[] = [
  ['NO_COLOR', /./, 'none'],
  ['NODE_DISABLE_COLORS', /./, 'none'],
];

/** The first match wins. Over SSH, only `TERM` and `LC_TERMINAL` are usually left. */
const TERMINAL_DEPTHS: readonly DepthRule[] = [
  ['TERM', named('m mono'), 'none'],
  ['COLORTERM', /^(truecolor|24bit)$/i, 'truecolor'],
  ['TERM', named('16color'), '16'],
  ['TERM', named('direct\\d* truecolor 24bits?'), 'truecolor'],
  ['TERM', named('alacritty contour domterm foot ghostty iterm2? kitty konsole'), 'truecolor'],
  ['TERM', named('mintty ms-terminal rio st termite vscode vte wezterm'), 'truecolor'],
  ['TERM_PROGRAM', named('ghostty hyper iterm mintty vscode wezterm'), 'truecolor'],
  ['LC_TERMINAL', named('iterm2'), 'truecolor'],
  ['WT_SESSION', /./, 'truecolor'],
  ['TERM', /256col|-256$/i, '256'],
  ['TERM', named('absolute mosh nsterm putty screen scrt terminator terminology tmux'), '256'],
  ['TERM_PROGRAM', named('apple_terminal tmux'), '256'],
  ['TMUX', /./, '256'],
  ['STY', /./, '256'],
  ['TERM', /^vt\d+$/i, 'none'],
  ['XTERM_VERSION', /./, '256'],
];

function applyRules(rules: readonly DepthRule[], env: Environment): Detected<ColorDepth> | null {
  for (const [variable, pattern, value] of rules) {
    const text = env[variable];
    if (text && pattern.test(text)) return { value, reason: `${variable} is ${text}` };
  }
  return null;
}

function detectTerminalDepth(env: Environment, platform: NodeJS.Platform): Detected<ColorDepth> {
  if (isDumbTerminal(env)) return { value: 'none', reason: `TERM is ${env.TERM}` };
  const detected = applyRules(TERMINAL_DEPTHS, env);
  if (detected?.value === 'truecolor' && detectMultiplexer(env) === 'GNU screen') {
    return { value: '256', reason: `${detected.reason}, but GNU screen shows only 256` };
  }
  if (detected !== null) return detected;
  if (platform === 'win32') return { value: 'truecolor', reason: 'this is a Windows console' };
  return { value: '16', reason: `TERM is ${env.TERM || 'not set'}, and nothing promises more` };
}

/** Returns the colour depth that the environment asks for, or else the one that its terminal has. */
export function detectColorDepth(
  env: Environment = process.env,
  platform: NodeJS.Platform = process.platform,
): Detected<ColorDepth> {
  return (
    applyRules(env.FORCE_COLOR ? FORCED_DEPTHS : COLOR_OPT_OUTS, env) ??
    detectTerminalDepth(env, platform)
  );
}
