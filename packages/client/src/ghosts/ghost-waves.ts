// Finds each wave of a ghost in its sittings, from their timeline marks and without decoding them.
import type { RecordedRun, Replay } from '@void-gladiator/replay';

/** The frames of one wave: its fight, and then any picks. */
export interface GhostWave {
  number: number;
  sitting: Replay;
  start: number;
  /** One past the last frame. */
  end: number;
  /** How far into the wave the frame `start` is. A sitting's first frame comes after one tick. */
  ticksAtStart: number;
}

/** A sitting that was continued between two waves starts with picks. Returns its first frame after them. */
function skipOpeningPicks(sitting: Replay): number {
  const [, second] = sitting.marks.filter(({ kind }) => kind === 'wave');
  const { checkpoint } = sitting.header.start;
  if (checkpoint?.offersDue) return second?.index ?? sitting.length;
  let index = 0;
  while (index < sitting.length && sitting.viewAt(index).phase === 'choice') index++;
  return index;
}

function listWavesOf(sitting: Replay, firstFight: number): GhostWave[] {
  const marks = sitting.marks.filter(({ kind }) => kind === 'wave');
  const waves = marks.map(({ wave, index }, place) => {
    const start = Math.max(index, firstFight);
    const end = marks[place + 1]?.index ?? sitting.length;
    return { number: wave, sitting, start, end, ticksAtStart: start === 0 ? 1 : 0 };
  });
  return waves.filter(({ start, end }) => start < end);
}

/**
 * Returns a function that lists a run's waves in order. A continued run starts its wave again, and
 * that attempt replaces the earlier one. The list gets shorter if a damaged frame is found.
 */
export function createWaveLister({ sittings }: RecordedRun): () => GhostWave[] {
  const firstFights = sittings.map(skipOpeningPicks);
  return () =>
    sittings.reduce<GhostWave[]>((earlier, sitting, index) => {
      const waves = listWavesOf(sitting, firstFights[index] ?? 0);
      const restart = waves[0]?.number ?? Infinity;
      return [...earlier.filter(({ number }) => number < restart), ...waves];
    }, []);
}
