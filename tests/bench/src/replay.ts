import { statSync } from 'node:fs';
import { LAST_WAVE } from '@void-gladiator/content';
import { createMatch } from '@void-gladiator/game-core';
import { unpackReplayFile } from '@void-gladiator/persistence';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { readReplay, REPLAY_LIMITS, type Replay } from '@void-gladiator/replay';
import { createRandom, nextBetween } from '@void-gladiator/shared';
import { playWaves, type Fight } from './fights.ts';
import { startRecording } from './recording.ts';
import type { Part, Row } from './row.ts';
import { elapsedMs } from './timing.ts';

const MAX_KB_PER_MINUTE = 300;
const MAX_SEEK_MS = 100;
const SEEKS = 100;

function record({ options, ticks }: Fight): string {
  const match = createMatch(options);
  const recording = startRecording(match);
  for (const { commands } of ticks) {
    match.advance(commands);
    recording.tick(commands);
  }
  return recording.end();
}

function open(file: string): Replay {
  const unpacked = unpackReplayFile(file, REPLAY_LIMITS.bytes);
  if (unpacked.kind === 'refused') throw new Error(`the replay ${unpacked.cause}`);
  return readReplay(new TextDecoder().decode(unpacked.bytes));
}

function sizeRow(name: string, { ticks }: Fight, file: string): Row {
  const minutes = ticks.length / TICKS_PER_SECOND / 60;
  const rate = statSync(file).size / 1000 / minutes;
  return {
    measure: `replay size, ${name}`,
    target: `${MAX_KB_PER_MINUTE} kB a minute`,
    result: `${rate.toFixed(0)} kB a minute, over ${minutes.toFixed(1)} minutes`,
    met: rate <= MAX_KB_PER_MINUTE,
  };
}

function seekRow({ ticks }: Fight, file: string): Row {
  const startMs = performance.now();
  const replay = open(file);
  const openMs = performance.now() - startMs;
  const random = createRandom('seeks');
  const seeksMs = Array.from({ length: SEEKS }, () => {
    const index = Math.floor(nextBetween(random, 0, ticks.length));
    return elapsedMs(() => {
      if (replay.viewAt(index).tick !== ticks[index]?.view.tick) throw new Error('a seek missed');
    });
  });
  const worstMs = Math.max(...seeksMs);
  return {
    measure: `replay seek, worst of ${SEEKS}`,
    target: `${MAX_SEEK_MS} ms`,
    result: `${worstMs.toFixed(0)} ms; opening the file takes ${openMs.toFixed(0)}`,
    met: worstMs < MAX_SEEK_MS,
  };
}

export const measure: Part = () => {
  const run = playWaves(1, LAST_WAVE);
  const lastWave = playWaves(LAST_WAVE, LAST_WAVE);
  const file = record(run);
  return [
    sizeRow(`a run to wave ${run.ticks.at(-2)?.view.hud.wave}`, run, file),
    sizeRow(`wave ${LAST_WAVE} alone`, lastWave, record(lastWave)),
    seekRow(run, file),
  ];
};
