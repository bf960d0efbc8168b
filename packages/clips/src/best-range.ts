// Finds the part of a run that is most worth showing.
import { TICKS_PER_SECOND, type GameEvent, type View } from '@void-gladiator/protocol';
import type { ReplaySource } from '@void-gladiator/replay';
import { FRAMES_PER_SCAN_STEP, type ClipRange } from './clip.ts';

/**
 * What adds to a clip's interest. The first three are for the square root of their total, so that a
 * swarm, or the large scores of a late wave, do not outweigh everything else.
 */
const INTEREST = {
  kills: 5,
  parries: 6,
  score: 0.15,
  special: 3,
  /** A champion begins a new phase. */
  rage: 8,
  death: { common: 0, elite: 25, boss: 80 },
  /** For each frame. */
  championInArena: 0.05,
  emptyArena: -0.08,
};

/** A champion's death counts only in a clip that has this much before it, and this much after. */
const DEATH_FRAMES = { before: 3 * TICKS_PER_SECOND, after: 2.6 * TICKS_PER_SECOND };

const MEASURES = ['kills', 'parries', 'score', 'deaths', 'other', 'pickFrames'] as const;
type Measure = (typeof MEASURES)[number];
/** Returns the total of a measure over some frames. */
type Sum = (measure: Measure, from: number, to: number) => number;

function measureFrame(view: View, scoreBefore: number): Record<Measure, number> {
  const { phase, hud, enemies, events } = view;
  const count = (type: GameEvent['type']): number =>
    events.filter((event) => event.type === type).length;
  return {
    kills: count('kill'),
    parries: count('parry'),
    score: Math.max(0, hud.score - scoreBefore),
    deaths: events.reduce(
      (sum, event) => sum + (event.type === 'kill' ? INTEREST.death[event.rank] : 0),
      0,
    ),
    other:
      INTEREST.special * count('special') +
      INTEREST.rage * count('rage') +
      (hud.champion ? INTEREST.championInArena : 0) +
      (enemies.length === 0 ? INTEREST.emptyArena : 0),
    pickFrames: phase === 'choice' ? 1 : 0,
  };
}

/** Measures the frames before `end`, or before damage in the replay. Yields its progress. */
function* measureRun(
  source: ReplaySource,
  end: number,
): Generator<number, { count: number; sum: Sum }> {
  /** For each frame and measure, the total over all earlier frames. */
  const totals = new Float64Array((end + 1) * MEASURES.length);
  const totalAt = (index: number, column: number): number =>
    totals[index * MEASURES.length + column] ?? 0;
  let score = source.viewAt(0).hud.score;
  for (let index = 0; index < end; index++) {
    if (index % FRAMES_PER_SCAN_STEP === 0) yield index / end;
    const view = source.viewAt(index);
    if (index >= source.length()) break;
    const frame = measureFrame(view, score);
    const row = MEASURES.map((measure, column) => totalAt(index, column) + frame[measure]);
    totals.set(row, (index + 1) * MEASURES.length);
    score = view.hud.score;
  }
  const sum: Sum = (measure, from, to) =>
    totalAt(to, MEASURES.indexOf(measure)) - totalAt(from, MEASURES.indexOf(measure));
  return { count: Math.min(end, source.length()), sum };
}

function rateRange(sum: Sum, { from, to }: ClipRange, count: number): number {
  // The first clip cannot start earlier, and the last cannot end later.
  const firstDeath = from === 0 ? from : from + DEATH_FRAMES.before;
  const lastDeath = to === count ? to : to - DEATH_FRAMES.after;
  return (
    INTEREST.kills * Math.sqrt(sum('kills', from, to)) +
    INTEREST.parries * Math.sqrt(sum('parries', from, to)) +
    INTEREST.score * Math.sqrt(sum('score', from, to)) +
    sum('deaths', firstDeath, lastDeath) +
    sum('other', from, to)
  );
}

/** Leaves out a pick at either end, unless there is nothing else. */
function trimPicks(sum: Sum, { from, to }: ClipRange): ClipRange {
  if (sum('pickFrames', from, to) === to - from) return { from, to };
  while (sum('pickFrames', from, from + 1) > 0) from++;
  while (sum('pickFrames', to - 1, to) > 0) to--;
  return { from, to };
}

/** Rating this many clips takes a few milliseconds. */
const RANGES_PER_STEP = 5000;

/**
 * Returns the most interesting `length` frames before the frame `end`, of those with the least of a
 * card pick. It returns fewer if the run has no fight so long. It yields its progress, from 0 to 1.
 */
export function* findBestRange(
  source: ReplaySource,
  length: number,
  end: number,
): Generator<number, ClipRange> {
  const { count, sum } = yield* measureRun(source, end);
  let best = { from: 0, to: count, pickFrames: Infinity, interest: -Infinity };
  for (let from = 0, to = length; to <= count; from++, to++) {
    if (from % RANGES_PER_STEP === 0) yield 1;
    const pickFrames = sum('pickFrames', from, to);
    if (pickFrames > best.pickFrames) continue;
    const interest = rateRange(sum, { from, to }, count);
    if (pickFrames < best.pickFrames || interest > best.interest)
      best = { from, to, pickFrames, interest };
  }
  return trimPicks(sum, best);
}
