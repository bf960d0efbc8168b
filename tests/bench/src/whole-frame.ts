import { LAST_WAVE, LOOKS } from '@void-gladiator/content';
import { createMatch } from '@void-gladiator/game-core';
import type { View } from '@void-gladiator/protocol';
import { createRenderer, type Display } from '@void-gladiator/renderer-ansi';
import { DISPLAY, frameOf, playWaves, type Fight } from './fights.ts';
import { startRecording } from './recording.ts';
import type { Part, Row } from './row.ts';
import { elapsedMs, percentile } from './timing.ts';

/** The first few run while the engine is still compiling, which by this wave it has long finished. */
const ROUNDS = 10;
const FIRST_CANDIDATE = 26;
const WINDOWS = [
  { columns: 80, rows: 24, mostMs: 2 },
  { columns: 200, rows: 60, mostMs: 5 },
];

const thingsIn = ({ enemies, shots, zones }: View): number =>
  enemies.length + shots.length + zones.length;

const crowdOf = ({ ticks }: Fight): number =>
  ticks.reduce((total, { view }) => total + thingsIn(view), 0) / ticks.length;

/** Of the last five waves, the one with the most enemies, shots and zones in a mean tick. */
function busiestWave(): Fight {
  const waves = Array.from({ length: LAST_WAVE - FIRST_CANDIDATE + 1 }, (_, i) => LAST_WAVE - i);
  return waves
    .map((wave) => playWaves(wave, wave))
    .reduce((most, each) => (crowdOf(each) > crowdOf(most) ? each : most));
}

function frameTimesMs({ options, ticks }: Fight, display: Display): number[] {
  const match = createMatch(options);
  const recording = startRecording(match);
  const renderer = createRenderer(LOOKS);
  return ticks.map(({ commands }) =>
    elapsedMs(() => {
      match.advance(commands);
      recording.tick(commands);
      renderer.advance(frameOf(match.view()));
      renderer.render(display);
    }),
  );
}

function rowOf(fight: Fight, { mostMs, ...size }: (typeof WINDOWS)[number]): Row {
  const rounds = Array.from({ length: ROUNDS }, () => frameTimesMs(fight, { ...DISPLAY, ...size }));
  const best = (share: number): number => Math.min(...rounds.map((ms) => percentile(ms, share)));
  return {
    measure: `whole frame at ${size.columns}×${size.rows}, wave ${fight.options.firstWave}, p99`,
    target: `${mostMs} ms`,
    result: `${best(0.99).toFixed(2)} ms; median ${best(0.5).toFixed(2)}`,
    met: best(0.99) <= mostMs,
  };
}

export const measure: Part = () => {
  const fight = busiestWave();
  return WINDOWS.map((window) => rowOf(fight, window));
};
