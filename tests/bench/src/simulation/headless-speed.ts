// Times the View, the expert bot and the tick, over one campaign with each gladiator.
import { createAutopilot } from '@void-gladiator/autopilot';
import { DEFAULT_RUN, GLADIATORS } from '@void-gladiator/content';
import { createMatch } from '@void-gladiator/game-core';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { toLiveFrame } from '../bot-fights.ts';
import { compareWithReference, createReferenceTimer } from '../reference-frame.ts';
import type { MeasurePart } from '../results-table.ts';
import { bestOfRounds, timeCpuMicroseconds } from '../timing.ts';

/** The target for the CPU time of one tick, in reference frames. */
const MAX_TICK_RATIO = 0.19;
const ROUNDS = 3;
const MAX_TICKS = 60 * 60 * TICKS_PER_SECOND;

/** Returns the number of ticks played. */
function playCampaign(gladiator: string): number {
  const match = createMatch({ ...DEFAULT_RUN, seed: 'bench', gladiators: [gladiator] });
  const bot = createAutopilot('expert', 'bench');
  for (let view = match.view(); view.phase !== 'over'; view = match.view()) {
    if (view.tick > MAX_TICKS) throw new Error(`The ${gladiator}'s campaign has stalled.`);
    const { actions } = bot.poll('fight', toLiveFrame(view));
    match.advance(actions.map((action) => ({ player: 0, ...action })));
  }
  return match.view().tick;
}

function timeTickMicroseconds(): number {
  let ticks = 0;
  const microseconds = timeCpuMicroseconds(() => {
    for (const gladiator of Object.keys(GLADIATORS)) ticks += playCampaign(gladiator);
  });
  return microseconds / ticks;
}

export const measure: MeasurePart = () => {
  const [tickUs = NaN, referenceUs = NaN] = bestOfRounds(ROUNDS, [
    timeTickMicroseconds,
    createReferenceTimer(),
  ]);
  const timesRealTime = 1e6 / TICKS_PER_SECOND / tickUs;
  const details = `${tickUs.toFixed(0)} µs, ${timesRealTime.toFixed(0)}× real time`;
  return [
    {
      measure: 'headless simulation with the expert bot, a tick',
      ...compareWithReference({
        measuredUs: tickUs,
        referenceUs,
        maxRatio: MAX_TICK_RATIO,
        details,
      }),
    },
  ];
};
