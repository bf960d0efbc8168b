import { readFileSync, statSync } from 'node:fs';
import { LAST_WAVE } from '@void-gladiator/content';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { parseReplayFile } from '@void-gladiator/replay';
import { createRandom, randomBetween } from '@void-gladiator/shared';
import { playWaves, type BotFight } from './bot-fights.ts';
import { compareWithReference, createReferenceTimer } from './reference-frame.ts';
import { recordFight } from './replay-recording.ts';
import type { MeasurePart, ResultRow } from './results-table.ts';
import { startBusyTimer, timeBusyMicroseconds } from './timing.ts';

const MAX_KB_PER_MINUTE = 300;
/** The target for the slowest seek, in reference frames. */
const MAX_SEEK_RATIO = 285;
const SEEKS = 100;
const SEEKS_PER_REFERENCE_SAMPLE = 20;

function measureSize(name: string, { ticks }: BotFight, file: string): ResultRow {
  const minutes = ticks.length / TICKS_PER_SECOND / 60;
  const kbPerMinute = statSync(file).size / 1000 / minutes;
  return {
    measure: `replay size, ${name}`,
    target: `${MAX_KB_PER_MINUTE} kB a minute`,
    result: `${kbPerMinute.toFixed(0)} kB a minute, over ${minutes.toFixed(1)} minutes`,
    met: kbPerMinute <= MAX_KB_PER_MINUTE,
  };
}

function measureSeeks({ ticks }: BotFight, file: string): ResultRow {
  const timeReference = createReferenceTimer();
  const stopOpenTimer = startBusyTimer();
  const replay = parseReplayFile({ name: file, bytes: readFileSync(file) });
  const openUs = stopOpenTimer();
  const random = createRandom('seeks');
  let referenceUs = Infinity;
  const seeksUs = Array.from({ length: SEEKS }, (_, seek) => {
    if (seek % SEEKS_PER_REFERENCE_SAMPLE === 0)
      referenceUs = Math.min(referenceUs, timeReference());
    const index = Math.floor(randomBetween(random, 0, ticks.length));
    return timeBusyMicroseconds(() => {
      if (replay.viewAt(index).tick !== ticks[index]?.view.tick) throw new Error('a seek missed');
    });
  });
  const worstUs = Math.max(...seeksUs);
  const details = `${(worstUs / 1000).toFixed(0)} ms, opening the file ${(openUs / 1000).toFixed(0)}`;
  return {
    measure: `replay seek, worst of ${SEEKS}`,
    ...compareWithReference({
      measuredUs: worstUs,
      referenceUs,
      maxRatio: MAX_SEEK_RATIO,
      details,
    }),
  };
}

export const measure: MeasurePart = () => {
  const run = playWaves(1, LAST_WAVE);
  const lastWave = playWaves(LAST_WAVE, LAST_WAVE);
  const file = recordFight(run);
  return [
    measureSize(`a run to wave ${run.ticks.at(-2)?.view.hud.wave}`, run, file),
    measureSize(`wave ${LAST_WAVE} alone`, lastWave, recordFight(lastWave)),
    measureSeeks(run, file),
  ];
};
