// Keeps a ghost in step with the player: each of the player's waves starts the ghost's same wave.
// One frame is decoded on each tick, with a seek between waves.
import type { GhostStatus, GhostView, View } from '@void-gladiator/protocol';
import type { RecordedRun } from '@void-gladiator/replay';
import { isBetweenWaves } from '../runs/wave-cleared.ts';
import { createFigureAnimator } from './ghost-figure.ts';
import { readGhostResult } from './ghost-result.ts';
import { createWaveLister, type GhostWave } from './ghost-waves.ts';

export type GhostMoment = Pick<GhostView, 'figure' | 'scoreGap' | 'status'>;

/** Takes the player's View on every tick. The ghost moves only when that View's tick has. */
export type GhostFollower = (view: View) => GhostMoment;

/** The ghost some ticks into one wave. With `Infinity` it is at the wave's end. */
type WavePlayer = (ticks: number) => Omit<GhostMoment, 'scoreGap'> & { score: number | null };

const ABSENT: ReturnType<WavePlayer> = { figure: null, score: null, status: 'absent' };

function playRecordedWave(run: RecordedRun, wave: GhostWave, isLast: boolean): WavePlayer {
  const { sitting, start, end, ticksAtStart } = wave;
  const animate = createFigureAnimator(sitting.header.start.options.gladiators[0] ?? '');
  let hasCleared = false;

  function findStatus(view: View, isPastEnd: boolean): GhostStatus {
    if (view.players[0]?.stance === 'fallen') return 'fell';
    if (isPastEnd && isLast) return readGhostResult(run).ending;
    hasCleared ||= isBetweenWaves(view);
    if (hasCleared) return 'cleared';
    return isPastEnd ? 'cut off' : 'fighting';
  }

  return (ticks) => {
    const index = start + Math.max(0, ticks - ticksAtStart);
    const view = sitting.viewAt(Math.min(index, end - 1));
    const status = findStatus(view, index >= Math.min(end, sitting.length));
    const [player] = view.players;
    const figure = player && ticks < Infinity ? animate(player, status !== 'fighting') : null;
    return { figure, score: view.hud.score, status };
  };
}

function playWave(run: RecordedRun, waves: readonly GhostWave[], number: number): WavePlayer {
  const wave = waves.find((each) => each.number === number);
  if (wave) return playRecordedWave(run, wave, wave === waves.at(-1));
  if (waves.some((each) => each.number > number)) return () => ABSENT;
  const { score, ending } = readGhostResult(run);
  return () => ({ figure: null, score, status: ending });
}

export function createGhostFollower(run: RecordedRun): GhostFollower {
  const listWaves = createWaveLister(run);
  let wave: { number: number; startTick: number; play: WavePlayer } | null = null;
  let latest: { view: View; moment: GhostMoment } | null = null;

  return (view) => {
    if (latest?.view.tick === view.tick) return latest.moment;
    const { phase, tick, hud } = view;
    // A run that was saved by release 0.1.0 may have picks before a wave, under that wave's number.
    const isFightStart = phase === 'fight' && latest?.view.phase === 'choice';
    if (wave?.number !== hud.wave || isFightStart)
      wave = { number: hud.wave, startTick: tick, play: playWave(run, listWaves(), hud.wave) };
    const { score, ...shown } = wave.play(phase === 'choice' ? Infinity : tick - wave.startTick);
    latest = { view, moment: { ...shown, scoreGap: score === null ? null : hud.score - score } };
    return latest.moment;
  };
}
