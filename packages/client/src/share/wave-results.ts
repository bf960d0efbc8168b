// Reads how each wave of a run went from its replay's marks.
import { getEnemyKind, LAST_WAVE, MODES } from '@void-gladiator/content';
import type { GameMode } from '@void-gladiator/protocol';
import { findById } from '@void-gladiator/shared';
import type { Replay } from '@void-gladiator/replay';
import { isBetweenWaves } from '../runs/wave-cleared.ts';
import type { SharedRun } from './shared-run.ts';

export interface WaveResult {
  wave: number;
  /** `left` is the wave in which the run was quit. `unrecorded` is one that no replay holds in full. */
  outcome: 'clean' | 'hurt' | 'fallen' | 'left' | 'unrecorded';
  hasBoss: boolean;
}

/** A record's wave comes from a file. No run gets this far. */
const MAX_WAVE = 10_000;

const hasBoss = (mode: GameMode, wave: number): boolean =>
  (findById(MODES, mode)?.getWaveSpec(wave).wave.script ?? []).some(
    ({ enemy }) => getEnemyKind(enemy).rank === 'boss',
  );

const listWaves = (sitting: Replay | undefined, kind: 'wave' | 'hit'): number[] =>
  sitting?.marks.filter((mark) => mark.kind === kind).map(({ wave }) => wave) ?? [];

const endsBetweenWaves = (sitting: Replay): boolean => isBetweenWaves(sitting.viewAt(Infinity));

/** The waves whose hits are all in the sittings. A file may be missing, or cut short by a full disk. */
function findRecordedWaves(sittings: readonly Replay[], { summary }: SharedRun): Set<number> {
  const recorded = new Set(sittings.flatMap((sitting) => listWaves(sitting, 'wave')));
  for (const [index, sitting] of sittings.entries()) {
    const { checkpoint } = sitting.header.start;
    const waveBefore = listWaves(sittings[index - 1], 'wave').at(-1) ?? -Infinity;
    if (checkpoint && waveBefore < checkpoint.wave - 1) recorded.delete(checkpoint.wave);

    const lastWave = listWaves(sitting, 'wave').at(-1) ?? 0;
    const goesOn = sittings[index + 1]?.header.start.checkpoint?.wave === lastWave;
    const endsTheRun = sitting.summary?.ticks === summary.ticks;
    if (!goesOn && !endsTheRun && !endsBetweenWaves(sitting)) recorded.delete(lastWave);
  }
  return recorded;
}

/** Returns `null` if the last wave was fought to its end, or to the end of a Blitz. */
function findLastOutcome({ summary }: SharedRun, last?: Replay): 'fallen' | 'left' | null {
  if (summary.outcome === 'fell' || summary.killedBy !== null) return 'fallen';
  if (summary.outcome === 'won' && summary.wave <= LAST_WAVE) return null;
  return last?.summary?.ticks === summary.ticks && endsBetweenWaves(last) ? null : 'left';
}

/** A wave that was fought again after the run was continued counts once, with the hits of both attempts. */
export function listWaveResults(run: SharedRun, sittings: readonly Replay[]): WaveResult[] {
  const { mode, firstWave } = run.options;
  const lastWave = Math.min(run.summary.wave, MAX_WAVE);
  const recorded = findRecordedWaves(sittings, run);
  const hurt = new Set(sittings.flatMap((sitting) => listWaves(sitting, 'hit')));
  const lastOutcome = findLastOutcome(run, sittings.at(-1));

  function findOutcome(wave: number): WaveResult['outcome'] {
    if (wave === lastWave && lastOutcome !== null) return lastOutcome;
    if (hurt.has(wave)) return 'hurt';
    return recorded.has(wave) ? 'clean' : 'unrecorded';
  }

  return Array.from({ length: lastWave - firstWave + 1 }, (_, index) => {
    const wave = firstWave + index;
    return { wave, outcome: findOutcome(wave), hasBoss: hasBoss(mode, wave) };
  });
}
