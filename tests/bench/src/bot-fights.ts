// Real fights, played by the expert bot. The simulation is deterministic, so their commands can be
// worked out once and then played again without the bot.
import { createAutopilot } from '@void-gladiator/autopilot';
import { DEFAULT_RUN, LAST_WAVE } from '@void-gladiator/content';
import { createMatch } from '@void-gladiator/game-core';
import {
  DEFAULT_SETTINGS,
  MIN_WINDOW_SIZE,
  type Command,
  type Frame,
  type RunOptions,
  type View,
} from '@void-gladiator/protocol';
import { keyLabels } from '@void-gladiator/input';
import type { AnsiRenderSettings } from '@void-gladiator/renderer-ansi';
import { mean } from './statistics.ts';

/** A fight that the bot played: each tick's commands, and the View after that tick. */
export interface BotFight {
  options: RunOptions;
  ticks: { commands: Command[]; view: View }[];
}

export const BOSS_WAVES = [10, 20, 30];
const CANDIDATE_WAVE_COUNT = 5;

/** The smallest window, in truecolor, with every effect on. */
export const DEFAULT_DISPLAY: AnsiRenderSettings = {
  ...MIN_WINDOW_SIZE,
  colors: 'truecolor',
  glyphs: 'unicode',
  graphics: 'glyphs',
  palette: 'standard',
  motion: 'full',
  effects: 'full',
  keys: keyLabels(DEFAULT_SETTINGS.bindings),
};

export const PIXEL_DISPLAY: AnsiRenderSettings = {
  ...DEFAULT_DISPLAY,
  columns: 160,
  rows: 48,
  graphics: 'pixels',
};

/** Wraps a View in the Frame that the first player sees during a fight. */
export const toLiveFrame = (view: View): Frame => ({
  arena: { view, localPlayer: 0, showing: 'live' },
  screen: null,
});

/** Lets the bot play until `lastWave` is over or its gladiator falls. */
export function playWaves(firstWave: number, lastWave: number): BotFight {
  const options = { ...DEFAULT_RUN, seed: 'bench', firstWave };
  const match = createMatch(options);
  const bot = createAutopilot('expert', options.seed);
  const ticks: BotFight['ticks'] = [];
  while (match.view().phase !== 'over' && match.view().hud.wave <= lastWave) {
    const { actions } = bot.poll('fight', toLiveFrame(match.view()));
    const commands = actions.map((action) => ({ ...action, player: 0 }));
    match.advance(commands);
    ticks.push({ commands, view: match.view() });
  }
  return { options, ticks };
}

/** Plays a boss wave, and returns the Views of the ticks in which the boss is in the arena. */
export function collectBossViews(wave: number): View[] {
  const views = playWaves(wave, wave)
    .ticks.map(({ view }) => view)
    .filter(({ enemies }) => enemies.some(({ rank }) => rank === 'boss'));
  if (views.length === 0) throw new Error(`wave ${wave} has no boss`);
  return views;
}

export const countEntities = ({ enemies, shots, zones }: View): number =>
  enemies.length + shots.length + zones.length;

const meanEntityCount = ({ ticks }: BotFight): number =>
  mean(ticks.map(({ view }) => countEntities(view)));

/** Plays the last five waves, and returns the one with the most entities in a mean tick. */
export function findBusiestWave(): BotFight {
  return Array.from({ length: CANDIDATE_WAVE_COUNT }, (_, i) => LAST_WAVE - i)
    .map((wave) => playWaves(wave, wave))
    .reduce((busiest, fight) =>
      meanEntityCount(fight) > meanEntityCount(busiest) ? fight : busiest,
    );
}
