// The cost of sound in the late wave that has the most cues, with all of the music's layers.
import {
  createCueTracker,
  createMixer,
  SAMPLES_PER_TICK,
  type SoundUpdate,
} from '@void-gladiator/audio';
import { LAST_WAVE } from '@void-gladiator/content';
import { SOUNDS } from '@void-gladiator/content/sounds';
import { MAX_FAVOUR } from '@void-gladiator/protocol';
import { playWaves, toLiveFrame } from './bot-fights.ts';
import type { MeasurePart } from './results-table.ts';
import { mean } from './statistics.ts';
import { TICK_MS, timeBusyMicroseconds } from './timing.ts';

const LATE_WAVES = 5;
const ROUNDS = 3;
const MAX_SHARE_OF_REAL_TIME = 0.05;

interface TrackedWave {
  wave: number;
  updates: SoundUpdate[];
  trackingUs: number;
}

function trackWave(wave: number): TrackedWave {
  const frames = playWaves(wave, wave).ticks.map(({ view }) => toLiveFrame(view));
  const tracker = createCueTracker();
  const updates: SoundUpdate[] = [];
  const totalUs = timeBusyMicroseconds(() => {
    for (const frame of frames) updates.push({ ...tracker.update(frame), favour: MAX_FAVOUR });
  });
  return { wave, updates, trackingUs: totalUs / frames.length };
}

const cuesPerTick = ({ updates }: TrackedWave): number =>
  mean(updates.map(({ cues }) => cues.length));

/** Returns the milliseconds that each tick's block took to mix. */
function timeBlocks(updates: readonly SoundUpdate[]): number[] {
  const mixer = createMixer(SOUNDS);
  const block = new Int16Array(SAMPLES_PER_TICK * 2);
  const timesUs = updates.map((update) =>
    timeBusyMicroseconds(() => {
      mixer.apply(update);
      mixer.render(block);
    }),
  );
  if (block.every((sample) => sample === 0)) throw new Error('the mix is silent');
  return timesUs.map((us) => us / 1000);
}

export const measure: MeasurePart = () => {
  const { wave, updates, trackingUs } = Array.from({ length: LATE_WAVES }, (_, i) =>
    trackWave(LAST_WAVE - i),
  ).reduce((busiest, each) => (cuesPerTick(each) > cuesPerTick(busiest) ? each : busiest));
  // The first block compiles the mixer. Nothing is playing yet, so it cannot leave a gap.
  const [firstMs = 0, ...cold] = timeBlocks(updates);
  const warm = Array.from({ length: ROUNDS }, () => timeBlocks(updates));
  const share = Math.min(...warm.map(mean)) / TICK_MS;
  const coldWorstMs = Math.max(...cold);
  const warmWorstMs = Math.min(...warm.map((times) => Math.max(...times)));
  return [
    {
      measure: `mixing sound, wave ${wave}`,
      target: `${MAX_SHARE_OF_REAL_TIME * 100}% of real time`,
      result: `${(share * 100).toFixed(1)}%; finding a tick's cues ${trackingUs.toFixed(0)} µs`,
      met: share <= MAX_SHARE_OF_REAL_TIME,
    },
    {
      measure: 'mixing a tick of sound, worst',
      target: '1 tick',
      result: `${(coldWorstMs / TICK_MS).toFixed(2)} ticks: ${coldWorstMs.toFixed(1)} ms, ${warmWorstMs.toFixed(1)} once warm; the first ${firstMs.toFixed(0)}`,
      met: coldWorstMs <= TICK_MS,
    },
  ];
};
