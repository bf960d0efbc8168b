import { expect, test } from 'vitest';
import { findBestRange } from './best-range.ts';

const kill = (rank = 'common') => ({ type: 'kill', rank });
const repeat = (count, event) => Array(count).fill(event);
const during = (from, to, changes) => (index) => (index >= from && index < to ? changes : {});
const at = (frame, ...events) => during(frame, frame + 1, { events });
const pick = (from, to) => during(from, to, { phase: 'choice' });

/** A run of `length` frames of a quiet fight, which each of `moments` changes. */
function aSource(length, ...moments) {
  const quiet = { phase: 'fight', hud: { score: 0 }, enemies: [{}], events: [] };
  return {
    length: () => length,
    viewAt: (index) => Object.assign({ ...quiet }, ...moments.map((moment) => moment(index))),
  };
}

function findBest(source, end = source.length()) {
  const search = findBestRange(source, 300, end);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}

const holds = ({ from, to }, frame) => from <= frame && frame < to;

test.for([
  ['kills', at(2000, kill(), kill())],
  ['a parry', at(2000, { type: 'parry' })],
  ['score gained', during(2000, 3000, { hud: { score: 5000 } })],
])('the best ten seconds are those with %s', ([, moment]) => {
  const best = findBest(aSource(3000, at(500, kill()), moment));
  expect(best.to - best.from).toBe(300);
  expect(holds(best, 2000)).toBe(true);
});

test('the score that a continued run starts with is not a gain', () => {
  const source = aSource(3000, during(0, 3000, { hud: { score: 900_000 } }), at(2000, kill()));
  expect(holds(findBest(source), 2000)).toBe(true);
});

test("a boss's death beats a swarm, and plays to its end before the cards appear", () => {
  const source = aSource(
    3000,
    at(500, ...repeat(150, kill())),
    at(2000, kill('boss')),
    pick(2084, 2200),
  );
  const { to } = findBest(source);
  expect(to).toBeGreaterThanOrEqual(2000 + 72);
  expect(to).toBeLessThanOrEqual(2084);
});

test("a boss's death counts even if the replay ends just after it", () => {
  expect(findBest(aSource(2010, at(500, kill(), kill()), at(2000, kill('boss')))).to).toBe(2010);
});

test('a quiet fight beats a lively one that a pick interrupts', () => {
  const source = aSource(1000, pick(0, 100), at(150, ...repeat(99, kill())), pick(200, 500));
  expect(findBest(source)).toEqual({ from: 500, to: 800 });
});

test('a run that is nearly all a pick gives its short fight', () => {
  expect(findBest(aSource(2000, pick(0, 1900)))).toEqual({ from: 1900, to: 2000 });
  expect(findBest(aSource(2000, pick(0, 2000)))).toEqual({ from: 0, to: 300 });
});

test('a run of under ten seconds is taken whole', () => {
  expect(findBest(aSource(120))).toEqual({ from: 0, to: 120 });
  expect(findBest(aSource(1))).toEqual({ from: 0, to: 1 });
});

test('nothing after the given end is chosen', () => {
  const source = aSource(3000, at(500, kill()), at(2000, kill('boss')));
  expect(holds(findBest(source, 1500), 500)).toBe(true);
});

test('a replay that turns out to be damaged is searched up to the damage', () => {
  const whole = aSource(3000, at(900, kill()));
  let length = 3000;
  const viewAt = (index) => {
    if (index >= 901) length = 901;
    return whole.viewAt(Math.min(index, length - 1));
  };
  expect(findBest({ length: () => length, viewAt })).toEqual({ from: 601, to: 901 });
});

test('half an hour is read a second at a time, with rising progress', () => {
  let reads = 0;
  const source = aSource(54_000, () => void reads++);
  const steps = Array.from(findBestRange(source, 300, 54_000), (progress) => {
    const step = { progress, reads };
    reads = 0;
    return step;
  });
  const progress = steps.map((step) => step.progress);
  expect(Math.max(...steps.map((step) => step.reads))).toBe(30);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
});
