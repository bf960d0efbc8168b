import { expect, test } from 'vitest';
import { detectColorDepth } from './color-depth.ts';

const parseEnv = (text) => Object.fromEntries(text.split(' ').map((pair) => pair.split('=')));
const depthOf = (text, platform = 'linux') => detectColorDepth(parseEnv(text), platform).value;

const DEPTHS_BY_NAME = {
  truecolor: `alacritty alacritty-direct foot foot-extra xterm-kitty xterm-ghostty wezterm contour rio
    iTerm2.app st-256color konsole-256color vte-256color ms-terminal xterm-direct tmux-direct`,
  256: `xterm-256color tmux-256color tmux screen screen-256color screen.xterm-256color
    screen.alacritty rxvt-unicode-256color putty nsterm Eterm-256color some-new-256color`,
  16: 'xterm xterm-16color konsole-16color xterm-color linux rxvt ansi cygwin stv52 some-new-terminal',
  none: 'dumb vt100 vt220 xterm-mono linux-m',
};

test.each(
  Object.entries(DEPTHS_BY_NAME).flatMap(([depth, names]) =>
    names.split(/\s+/).map((name) => [name, depth]),
  ),
)('with only TERM=%s, as over SSH, the depth is %s', (name, depth) => {
  expect(depthOf(`TERM=${name}`)).toBe(depth);
});

test.each([
  ['TERM=xterm COLORTERM=truecolor', 'truecolor'],
  ['TERM=xterm COLORTERM=24BIT', 'truecolor'],
  ['TERM=xterm-256color COLORTERM=rxvt-xpm', '256'],
  ['TERM=xterm-256color LC_TERMINAL=iTerm2', 'truecolor'],
  ['TERM=xterm-256color TERM_PROGRAM=iTerm.app', 'truecolor'],
  ['TERM=xterm-256color WT_SESSION=1', 'truecolor'],
  ['TERM=xterm TERM_PROGRAM=Apple_Terminal', '256'],
  ['TERM=xterm XTERM_VERSION=XTerm(379)', '256'],
  ['TERM=dumb COLORTERM=truecolor', 'none'],
  ['TERM=', '16'],
])('%s gives %s', (env, depth) => {
  expect(depthOf(env)).toBe(depth);
});

test.each([
  'CI=1',
  'CI=true GITHUB_ACTIONS=true',
  'TEAMCITY_VERSION=8.0',
  'NO_COLOR=',
  'NODE_DISABLE_COLORS=',
  'FORCE_COLOR=',
  'FORCE_COLOR=1',
  'FORCE_COLOR=true NO_COLOR=1',
])('%s takes no colours from a true-colour terminal', (env) => {
  expect(depthOf(`TERM=xterm-256color COLORTERM=truecolor ${env}`)).toBe('truecolor');
});

test.each([
  ['NO_COLOR=1', 'none'],
  ['NO_COLOR=0', 'none'],
  ['NO_COLOR=1 FORCE_COLOR=', 'none'],
  ['NODE_DISABLE_COLORS=1', 'none'],
  ['FORCE_COLOR=0', 'none'],
  ['FORCE_COLOR=2', '256'],
  ['FORCE_COLOR=3 STY=1.pts-0.host', 'truecolor'],
])('a player who sets %s gets %s', (env, depth) => {
  expect(depthOf(`TERM=xterm-kitty ${env}`)).toBe(depth);
});

test.each([
  ['TERM=screen STY=1.pts-0.host', '256'],
  ['TERM=xterm-256color STY=1.pts-0.host', '256'],
  ['TERM=screen.xterm-256color', '256'],
  ['TERM=screen STY=1.pts-0.host TMUX=socket', '256'],
  ['TERM=screen TMUX=socket', 'truecolor'],
  ['TERM=tmux-256color', 'truecolor'],
])('only tmux is trusted with an inherited COLORTERM: %s gives %s', (env, depth) => {
  expect(depthOf(`COLORTERM=truecolor ${env}`)).toBe(depth);
});

test('a Windows console, which sets no TERM, has true colour', () => {
  expect(depthOf('TERM=', 'win32')).toBe('truecolor');
});
