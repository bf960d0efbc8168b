// What a 30-minute ghost costs: once before the race, and then on each tick.
import { readFileSync } from 'node:fs';
import { createGhostFollower } from '@void-gladiator/client/internals';
import { LAST_WAVE } from '@void-gladiator/content';
import { createMatch } from '@void-gladiator/game-core';
import { TICKS_PER_SECOND, type View } from '@void-gladiator/protocol';
import { parseRunFile } from '@void-gladiator/replay';
import { playWaves, type BotFight } from './bot-fights.ts';
import { recordToDisk } from './replay-recording.ts';
import type { MeasurePart } from './results-table.ts';
import { startBusyTimer, TICK_MS, timeBusyMicroseconds } from './timing.ts';

const GHOST_TICKS = 30 * 60 * TICKS_PER_SECOND;
const LEAD_TICKS = 5 * TICKS_PER_SECOND;
const ROUNDS = 3;

/** A bot's run is shorter, so it waits at its first pick. Its other waves follow closely on a fight. */
function recordSlowPicker({ options, ticks }: BotFight): string {
  const match = createMatch(options);
  const recording = recordToDisk(match);
  let waitTicks = GHOST_TICKS - ticks.length;
  for (const { commands } of ticks) {
    match.advance(commands);
    recording.tick(commands);
    for (; waitTicks > 0 && match.view().phase === 'choice'; waitTicks--) {
      match.advance([]);
      recording.tick([]);
    }
  }
  return recording.end();
}

/** A racer who clears each wave early and has no picks, as in Blitz, so that each wave starts with a seek. */
const listRacerViews = ({ ticks }: BotFight): View[] =>
  ticks
    .filter(({ view }, index) => ticks[index + LEAD_TICKS]?.view.hud.wave === view.hud.wave)
    .filter(({ view }) => view.phase === 'fight')
    .map(({ view }, tick) => ({ ...view, tick }));

export const measure: MeasurePart = () => {
  const fight = playWaves(1, LAST_WAVE);
  const file = recordSlowPicker(fight);
  const stopOpenTimer = startBusyTimer();
  const run = parseRunFile({ name: file, bytes: readFileSync(file) });
  const openMs = stopOpenTimer() / 1000;
  const views = listRacerViews(fight);
  // Each tick counts at its best, since collecting the bot's Views would otherwise be the worst tick.
  let ticksUs = views.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    const follow = createGhostFollower(run);
    const timesUs = views.map((view) => timeBusyMicroseconds(() => follow(view)));
    ticksUs = ticksUs.map((bestUs, tick) => Math.min(bestUs, timesUs[tick] ?? Infinity));
  }
  const meanUs = ticksUs.reduce((sum, each) => sum + each) / ticksUs.length;
  const worstMs = ticksUs.reduce((worst, each) => Math.max(worst, each)) / 1000;
  const minutes = run.sittings[0].length / TICKS_PER_SECOND / 60;
  return [
    {
      measure: `following a ghost of ${minutes.toFixed(0)} minutes, worst tick`,
      target: `one tick, ${TICK_MS.toFixed(0)} ms`,
      result: `${worstMs.toFixed(1)} ms (mean ${meanUs.toFixed(0)} µs, opening the file ${openMs.toFixed(0)} ms)`,
      met: worstMs <= TICK_MS,
    },
  ];
};
