// Finds the part of a run that is most worth showing.
import { TICKS_PER_SECOND, type GameEvent, type View } from '@void-gladiator/protocol';
import type { ReplaySource } from '@void-gladiator/replay';
import { FRAMES_PER_SCAN_STEP, type ClipRange } from './clip.ts';

/** What each thing adds to a clip's interest. */
const INTEREST = {
  kill: { common: 1, elite: 25, boss: 150 },
  parry: 1.5,
  special: 3,
  rage: 10,
  /** For the square root of a tick's gain, since scores grow a hundredfold in a run. */
  score: 0.03,
  /** For each tick of a fight with an elite or a boss. */
  champion: 0.05,
  /** For each tick with no enemy in the arena. */
  emptyArena: -0.1,
};

/** A champion's death counts only in a clip that has this much before it, and this much after. */
const DEATH_FRAMES = { before: 3 * TICKS_PER_SECOND, after: 2.5 * TICKS_PER_SECOND };
/** A frame of a card pick costs more than any fight gains, so the clip with the fewest wins. */
const PICK_INTEREST = -1e6;

function rateEvent(event: GameEvent): number {
  if (event.type === 'kill') return INTEREST.kill.common;
  const { type } = event;
  return type === 'parry' || type === 'special' || type === 'rage' ? INTEREST[type] : 0;
}

function rateFrame({ phase, hud, enemies, events }: View, scoreBefore: number): number {
  if (phase === 'choice') return PICK_INTEREST;
  return (
    events.reduce((sum, event) => sum + rateEvent(event), 0) +
    INTEREST.score * Math.sqrt(Math.max(0, hud.score - scoreBefore)) +
    (hud.champion ? INTEREST.champion : 0) +
    (enemies.length === 0 ? INTEREST.emptyArena : 0)
  );
}

const rateChampionDeaths = ({ events }: View): number =>
  events.reduce(
    (sum, event) =>
      sum + (event.type === 'kill' && event.rank !== 'common' ? INTEREST.kill[event.rank] : 0),
    0,
  );

/**
 * Returns the most interesting `length` frames before the frame `end`, or all of them if there are
 * fewer. It yields its progress, from 0 to 1.
 */
export function* findBestRange(
  source: ReplaySource,
  length: number,
  end: number,
): Generator<number, ClipRange> {
  /** The interest of all frames before each index, apart from champions' deaths, and of those. */
  const totals = { frames: [0], deaths: [0] };
  let score = source.viewAt(0).hud.score;
  for (let index = 0; index < end; index++) {
    if (index % FRAMES_PER_SCAN_STEP === 0) yield index / end;
    const view = source.viewAt(index);
    if (index >= source.length()) break;
    totals.frames.push((totals.frames[index] ?? 0) + rateFrame(view, score));
    totals.deaths.push((totals.deaths[index] ?? 0) + rateChampionDeaths(view));
    score = view.hud.score;
  }

  const count = totals.frames.length - 1;
  const sum = (list: number[], from: number, to: number): number =>
    (list[to] ?? 0) - (list[from] ?? 0);
  let best = { from: 0, interest: -Infinity };
  for (let from = 0, to = length; to <= count; from++, to++) {
    // The last clip cannot show more of what follows a death.
    const lastDeath = to === count ? to : to - DEATH_FRAMES.after;
    const interest =
      sum(totals.frames, from, to) + sum(totals.deaths, from + DEATH_FRAMES.before, lastDeath);
    if (interest > best.interest) best = { from, interest };
  }
  return { from: best.from, to: Math.min(count, best.from + length) };
}
