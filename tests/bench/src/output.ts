import { LOOKS } from '@void-gladiator/content';
import { createMatch, createRunScene } from '@void-gladiator/game-core';
import { TICKS_PER_SECOND, type Frame } from '@void-gladiator/protocol';
import { createRenderer, type Display } from '@void-gladiator/renderer-ansi';
import { BOSS_WAVES, bossViews, DISPLAY, frameOf, playWaves } from './fights.ts';
import type { Part, Row } from './row.ts';

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Of each frame but the first, which draws the whole screen. */
function byteCounts(frames: readonly Frame[], display: Display): number[] {
  const renderer = createRenderer(LOOKS);
  const counts = frames.map((frame) => {
    renderer.advance(frame);
    return renderer.render(display).length;
  });
  return counts.slice(1);
}

function rateRow(name: string, fights: Frame[][], display: Display, mostRate: number): Row {
  const counts = fights.map((frames) => byteCounts(frames, display));
  const rates = counts.map((each) => (sum(each) * TICKS_PER_SECOND) / each.length / 1000);
  const seconds = counts.flatMap((each) =>
    each.map((_, tick) => sum(each.slice(tick, tick + TICKS_PER_SECOND)) / 1000),
  );
  const byBoss = rates.map((rate) => rate.toFixed(1)).join(', ');
  return {
    measure: `output in each boss fight, ${name}`,
    target: `${mostRate} kB/s`,
    result: `${byBoss} kB/s; worst second ${Math.max(...seconds).toFixed(0)} kB`,
    met: Math.max(...rates) <= mostRate,
  };
}

/** Ten seconds of the pause menu, opened in the middle of the last boss fight. */
function pausedRow(): Row {
  const { options, ticks } = playWaves(30, 30);
  const match = createMatch(options);
  for (const { commands } of ticks.slice(0, ticks.length >> 1)) match.advance(commands);
  const scene = createRunScene(match, 0);
  const frames = Array.from({ length: 10 * TICKS_PER_SECOND }, (_, tick) => {
    scene.update({ actions: tick === 0 ? [{ type: 'pause' }] : [], ui: [], quietMs: Infinity });
    return scene.project();
  });
  const bytes = sum(byteCounts(frames, DISPLAY));
  return { measure: 'output when paused', target: '0 B', result: `${bytes} B`, met: bytes === 0 };
}

export const measure: Part = () => {
  const fights = BOSS_WAVES.map((wave) => bossViews(wave).map(frameOf));
  return [
    rateRow('truecolor', fights, DISPLAY, 60),
    rateRow('light effects', fights, { ...DISPLAY, effects: 'light' }, 12),
    pausedRow(),
  ];
};
