// The bundled game's sound during a minute of a fight, as recorded from a PulseAudio null sink.
import { setTimeout as delay } from 'node:timers/promises';
import type { IPty } from '@lydell/node-pty';
import { createMixer, SAMPLES_PER_TICK } from '@void-gladiator/audio';
import { SOUNDS } from '@void-gladiator/content/sounds';
import {
  findMissingPulseAudio,
  listChildProcesses,
  openNullSink,
  readCpuSeconds,
  type CpuSeconds,
} from '@void-gladiator/integration/testing/linux';
import { createRandom, randomBetween } from '@void-gladiator/shared';
import { bundleGame, killAfter, spawnNodeOnPty, tapKey } from '../bundled-game/game-process.ts';
import { watchScreen } from '../bundled-game/screen-watcher.ts';
import type { MeasurePart, ResultRow } from '../results-table.ts';
import { percentile, sum } from '../statistics.ts';
import { TICK_MS } from '../timing.ts';
import {
  countClipped,
  findFirstMatch,
  joinChunks,
  listGapsMs,
  removeBass,
  toMono,
  type RecordedChunk,
  type Recording,
} from './recording.ts';

const WAVE = 23;
const PLAY_MS = 60_000;
/** The time from a cue's frame to the next dash, which is longer than the search for the cue. */
const REST_MS = 600;
/** The longest wait for the screen to change, which is longer than a dash takes to recharge. */
const SCREEN_WAIT_MS = 2500;
/** In a menu, S and W would lead away from the entry that Enter should choose. */
const MOVE_KEYS = 'da';
/** This cue is timed because the HUD shows its frame: the dash key loses its brackets. */
const TIMED_CUE = 'dash-ready';
const DASH_SPENT = '[K] DASH';
const CUE_SAMPLES = 2 * SAMPLES_PER_TICK;
const SEARCH_MS = { before: 100, after: 400 };
/** A parry, which often recharges the dash, is much louder and lowers the correlation. */
const MIN_CORRELATION = 0.2;
const MIN_CUES = 10;
const MAX_DELAY_MS = 100;
const MAX_CPU_SHARE = 0.05;

interface PlayedFight {
  startMs: number;
  endMs: number;
  /** When each frame arrived that showed the dash ready again. */
  cueFramesMs: number[];
  /** The sound process's. Its main thread mixes, and the library's threads feed the device. */
  cpuSeconds: CpuSeconds;
}

/** Dashes to and fro, takes any card, and fights again after a fall. */
async function playFight(game: IPty): Promise<PlayedFight> {
  const waitForScreen = watchScreen(game);
  const random = createRandom('speaker');

  /** Resolves with the time of the next frame that matches, or with `null` if none comes soon. */
  const waitBriefly = (matches: (screen: string) => boolean): Promise<number | null> =>
    Promise.race([waitForScreen(matches), delay(SCREEN_WAIT_MS, null)]);
  /** `_@_` is a fallen gladiator, whose dash makes no sound. */
  const isFighting = (screen: string): boolean =>
    screen.includes('@') && !/Paused|Game over|Choose|_@_/.test(screen);

  /** Like `waitBriefly`, but gives up as soon as a menu opens. */
  async function waitInFight(matches: (screen: string) => boolean): Promise<number | null> {
    let isInMenu = false;
    const atMs = await waitBriefly(
      (screen) => (isInMenu ||= !isFighting(screen)) || matches(screen),
    );
    return isInMenu ? null : atMs;
  }

  async function enterFight(): Promise<void> {
    while ((await waitBriefly(isFighting)) === null) tapKey(game, '\r');
  }

  await enterFight();
  await delay(SCREEN_WAIT_MS);
  const [soundPid] = listChildProcesses(game.pid);
  if (soundPid === undefined) throw new Error('the game has no sound process');
  const [startMs, cpuBefore] = [performance.now(), readCpuSeconds(soundPid)];
  const cueFramesMs: number[] = [];
  for (let round = 0; performance.now() < startMs + PLAY_MS; round++) {
    game.write(MOVE_KEYS.charAt(round % MOVE_KEYS.length));
    await delay(REST_MS + randomBetween(random, 0, TICK_MS));
    await enterFight();
    const dashing = setInterval(tapKey, TICK_MS, game, 'k');
    const spentMs = await waitInFight((screen) => screen.includes(DASH_SPENT));
    clearInterval(dashing);
    const readyMs = spentMs && (await waitInFight((screen) => !screen.includes(DASH_SPENT)));
    if (readyMs) cueFramesMs.push(readyMs);
  }
  await delay(REST_MS);
  const { mainThread, total } = readCpuSeconds(soundPid);
  const cpuSeconds = {
    mainThread: mainThread - cpuBefore.mainThread,
    total: total - cpuBefore.total,
  };
  return { startMs, endMs: performance.now(), cueFramesMs, cpuSeconds };
}

function renderTimedCue(): Float64Array {
  const mixer = createMixer(SOUNDS);
  const values = new Int16Array(2 * CUE_SAMPLES);
  mixer.apply({ cues: [{ id: TIMED_CUE }] });
  mixer.render(values);
  // The mixer's own delay is silence at the start, and belongs to the result.
  const mono = toMono(values);
  return mono.subarray(mono.findIndex((value) => value !== 0));
}

function describeDelays({ values, indexAt, timeOf }: Recording, cueFramesMs: number[]): ResultRow {
  const cue = removeBass(renderTimedCue());
  const delaysMs = cueFramesMs.flatMap((frameMs) => {
    const [from, to] = [indexAt(frameMs - SEARCH_MS.before), indexAt(frameMs + SEARCH_MS.after)];
    const heard = removeBass(toMono(values.subarray(2 * from, 2 * to)));
    const index = findFirstMatch(heard, cue, MIN_CORRELATION);
    return index === null ? [] : timeOf(from + index) - frameMs;
  });
  const [medianMs, worstMs] = [percentile(delaysMs, 0.5), percentile(delaysMs, 1)];
  return {
    measure: 'a frame to its sound, worst',
    target: `${MAX_DELAY_MS} ms`,
    result: `${worstMs.toFixed(0)} ms, median ${medianMs.toFixed(0)}; ${delaysMs.length} of ${cueFramesMs.length} cues found`,
    met: worstMs <= MAX_DELAY_MS && delaysMs.length >= Math.max(MIN_CUES, cueFramesMs.length),
  };
}

function describeFight(recording: Recording, fight: PlayedFight): ResultRow[] {
  const { startMs, endMs, cpuSeconds } = fight;
  const heard = recording.values.subarray(
    2 * recording.indexAt(startMs),
    2 * recording.indexAt(endMs),
  );
  const [gapsMs, clipped] = [listGapsMs(heard), countClipped(heard)];
  const seconds = (endMs - startMs) / 1000;
  const formatShare = (cpu: number): string => `${((100 * cpu) / seconds).toFixed(1)}%`;
  return [
    describeDelays(recording, fight.cueFramesMs),
    {
      measure: `gaps and clipping, wave ${WAVE}`,
      target: 'none',
      result: `${gapsMs.length} gaps (${sum(gapsMs).toFixed(0)} ms) and ${clipped} clipped samples in ${seconds.toFixed(0)} s`,
      met: gapsMs.length === 0 && clipped === 0,
    },
    {
      measure: 'mixing while the game plays',
      target: `${100 * MAX_CPU_SHARE}% of a core`,
      result: `${formatShare(cpuSeconds.mainThread)}; the whole sound process ${formatShare(cpuSeconds.total)}`,
      met: cpuSeconds.mainThread / seconds <= MAX_CPU_SHARE,
    },
  ];
}

export const measure: MeasurePart = async () => {
  const missing = findMissingPulseAudio();
  if (missing) return [{ measure: 'sound', target: '', result: missing, met: 'skipped' }];
  const args = [bundleGame(), 'play', '--seed', 'bench', '--wave', String(WAVE)];
  const chunks: RecordedChunk[] = [];
  const sink = await openNullSink((bytes) => chunks.push({ bytes, arrivedMs: performance.now() }));
  const game = spawnNodeOnPty(args, sink.env);
  const fight = await killAfter(game, playFight(game)).finally(sink.close);
  return describeFight(joinChunks(chunks), fight);
};
