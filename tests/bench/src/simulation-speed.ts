// Whole campaigns with no terminal, one for each gladiator: the View, the expert bot and the tick.
import { createAutopilot } from '@void-gladiator/autopilot';
import { DEFAULT_RUN, GLADIATORS } from '@void-gladiator/content';
import { createMatch } from '@void-gladiator/game-core';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { frameOf } from './fights.ts';
import type { Part } from './row.ts';
import { bestOfRounds, cpuMicroseconds } from './timing.ts';

const TARGET_TIMES_REAL = 500;
const ROUNDS = 3;
const MAX_TICKS = 60 * 60 * TICKS_PER_SECOND;

/** Gives the number of ticks played. */
function playCampaign(gladiator: string): number {
  const match = createMatch({ ...DEFAULT_RUN, seed: 'bench', gladiators: [gladiator] });
  const bot = createAutopilot('expert', 'bench');
  for (let view = match.view(); view.phase !== 'over'; view = match.view()) {
    if (view.tick > MAX_TICKS) throw new Error(`The ${gladiator}'s campaign has stalled.`);
    const { actions } = bot.poll('fight', frameOf(view));
    match.advance(actions.map((action) => ({ player: 0, ...action })));
  }
  return match.view().tick;
}

function microsecondsPerTick(): number {
  let ticks = 0;
  const microseconds = cpuMicroseconds(() => {
    for (const gladiator of Object.keys(GLADIATORS)) ticks += playCampaign(gladiator);
  });
  return microseconds / ticks;
}

export const measure: Part = () => {
  const [microseconds = NaN] = bestOfRounds(ROUNDS, [microsecondsPerTick]);
  const timesReal = 1e6 / TICKS_PER_SECOND / microseconds;
  return [
    {
      measure: 'headless simulation with the expert bot',
      target: `${TARGET_TIMES_REAL}× real time`,
      result: `${timesReal.toFixed(0)}× (${microseconds.toFixed(0)} µs a tick)`,
      met: timesReal >= TARGET_TIMES_REAL,
    },
  ];
};
