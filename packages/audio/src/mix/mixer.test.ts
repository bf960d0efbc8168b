import { expect, test } from 'vitest';
import { bandDb, hold, peakOf, renderUpdates, rmsDb, sliceTicks } from '../testing/index.ts';
import { MAX_EFFECT_VOICES } from './effect-player.ts';
import { createMixer } from './mixer.ts';

const tone = (hz, more = {}) => ({
  wave: 'sine',
  hz,
  gain: 0.02,
  ms: 1000,
  releaseMs: 50,
  ...more,
});
const effect = (priority, tones, more = {}) => ({
  priority,
  tones,
  minGapMs: 0,
  pitchSpread: 0,
  ...more,
});
const near = (hz) => [hz * 0.9, hz * 1.1];
const repeated = (count, id) => Array(count).fill({ id });
const channelOf = (samples, channel) => samples.filter((_, index) => index % 2 === channel);

/** A beat is 15 ticks. Each part plays one note on every beat. */
const pieceOf = (parts) => ({
  beatsPerMinute: 120,
  beatsPerBar: 4,
  parts: parts.map((part) => ({ instrument: [tone(440, { gain: 0.2 })], gain: 1, ...part })),
  sections: [{ chords: 'Am', lines: { low: 'A2 A2 A2 A2', high: 'A5 A5 A5 A5' } }],
});

const SOUNDS = {
  effects: {
    kill: effect('action', [tone(300)]),
    'kill:boss': effect('event', [tone(600)]),
    hit: effect('detail', [tone(1200)]),
    windup: effect('warning', [tone(3000)]),
    hurt: effect('vital', [tone(5000)], { duck: { db: 12, ms: 300 } }),
    gun: effect('action', [tone(800, { ms: 20, releaseMs: 10 })], { minGapMs: 100 }),
    blast: effect('event', [tone(90, { gain: 0.9 }), tone(700, { wave: 'noise', gain: 0.9 })]),
    boom: effect('action', [tone(100, { gain: 0.9 })], { pitchSpread: 0.2 }),
    buzz: effect('event', [tone(5000, { wave: 'saw', gain: 0.5 })]),
  },
  crowd: [
    { tones: [tone(500, { wave: 'noise' })], everyMs: 200, pitchSpread: 0.1, gain: [0.2, 1] },
  ],
  music: {
    sand: pieceOf([{ line: 'low' }, { line: 'high', fromFavour: 3 }]),
    boss: pieceOf([{ line: 'low', transpose: 7 }]),
  },
  defaultMusic: 'sand',
};

const play = (...updates) => renderUpdates(SOUNDS, updates.flat());
const playCues = (...cues) => play(hold(8, { cues }));
const SILENT_DB = -80;

/** The largest change between two samples of the left channel, as a fraction of full scale. */
function largestStep(samples) {
  const left = channelOf(samples, 0);
  return peakOf(Float64Array.from(left, (sample, index) => sample - (left[index - 1] ?? 0)));
}

test('with nothing to play, and after the last sound, every sample is zero', () => {
  expect(peakOf(play(hold(5)))).toBe(0);
  const samples = play(hold(10, { cues: [{ id: 'blast' }], music: 'sand', favour: 8 }), hold(120));
  expect(peakOf(sliceTicks(samples, 120))).toBe(0);
});

test('a variant with no sound plays its kind, and an unknown cue plays nothing', () => {
  expect(playCues({ id: 'kill:common' })).toEqual(playCues({ id: 'kill' }));
  expect(bandDb(playCues({ id: 'kill:boss' }), near(600))).toBeGreaterThan(-40);
  expect(peakOf(playCues({ id: 'nothing' }, { id: 'constructor' }))).toBe(0);
});

test('a cue is louder on the side that it is panned to', () => {
  const samples = playCues({ id: 'kill', pan: -0.7 });
  expect(rmsDb(channelOf(samples, 0)) - rmsDb(channelOf(samples, 1))).toBeGreaterThan(10);
});

test('a cue that comes within its minimum gap is dropped', () => {
  const samples = play(Array(5).fill({ cues: [{ id: 'gun' }] }));
  const isHeard = (tick) => peakOf(sliceTicks(samples, tick, tick + 1)) > 0.005;
  expect([0, 1, 2].map(isHeard)).toEqual([true, false, false]);
  expect([3, 4].some(isHeard)).toBe(true);
});

test('fifty kills do not silence a warning, whether they come before it or after', () => {
  const [kills, windup] = [repeated(50, 'kill'), { id: 'windup' }];
  const aloneDb = bandDb(playCues(windup), near(3000));
  expect(bandDb(playCues(...kills, windup), near(3000))).toBeCloseTo(aloneDb, 1);
  expect(bandDb(playCues(windup, ...kills), near(3000))).toBeCloseTo(aloneDb, 1);
});

test('when every voice is taken, a less important cue is dropped', () => {
  const levelAfter = (kills) =>
    bandDb(playCues(...repeated(kills, 'kill'), { id: 'hit' }), near(1200));
  expect(levelAfter(MAX_EFFECT_VOICES - 1)).toBeGreaterThan(-40);
  expect(levelAfter(MAX_EFFECT_VOICES)).toBeLessThan(SILENT_DB);
});

test('an informing cue ducks other effects for a while, but not a warning', () => {
  const others = [{ id: 'kill' }, { id: 'windup' }];
  const plain = play(hold(30, { cues: others }));
  const ducked = play(hold(30, { cues: [...others, { id: 'hurt' }] }));
  const lossDb = (hz, from) =>
    bandDb(sliceTicks(plain, from, from + 5), near(hz)) -
    bandDb(sliceTicks(ducked, from, from + 5), near(hz));
  expect(lossDb(300, 2)).toBeCloseTo(12, 0);
  expect(lossDb(3000, 2)).toBeCloseTo(0, 1);
  expect(lossDb(300, 24)).toBeCloseTo(0, 1);
});

test('a flood of loud cues stays 1 dB under full scale', () => {
  const peak = peakOf(play(Array(30).fill({ cues: repeated(40, 'blast') })));
  expect(peak).toBeGreaterThan(0.8);
  expect(peak).toBeLessThanOrEqual(0.89);
});

test('the limiter turns a loud tone down instead of distorting it', () => {
  const loud = { ...SOUNDS, effects: { boom: effect('event', [tone(1000, { gain: 5 })]) } };
  const samples = sliceTicks(renderUpdates(loud, hold(12, { cues: [{ id: 'boom' }] })), 2);
  expect(bandDb(samples, near(1000)) - bandDb(samples, [1800, 20_000])).toBeGreaterThan(50);
});

test('stolen voices and changes of music do not click', () => {
  // A tone of 100 to 200 Hz changes by under 3% of its peak from one sample to the next.
  const stealing = play(Array(20).fill({ cues: repeated(6, 'boom') }));
  expect(largestStep(stealing) / peakOf(stealing)).toBeLessThan(0.05);
  const changing = play(hold(7, { music: 'sand' }), hold(20, { music: 'boss' }), hold(20));
  expect(largestStep(changing) / peakOf(changing)).toBeLessThan(0.05);
});

test('a high saw wave does not alias', () => {
  const samples = sliceTicks(playCues({ id: 'buzz' }), 1);
  expect(bandDb(samples, near(5000)) - bandDb(samples, [100, 4400])).toBeGreaterThan(55);
});

test('the samples do not depend on the size of the blocks', () => {
  function renderInBlocksOf(size) {
    const mixer = createMixer(SOUNDS);
    const halves = [new Int16Array(20_002), new Int16Array(20_002)];
    for (const half of halves) {
      mixer.apply({
        cues: [{ id: 'blast' }, { id: 'boom' }, { id: 'hurt' }],
        music: 'sand',
        favour: 5,
      });
      for (let at = 0; at < half.length; at += size) mixer.render(half.subarray(at, at + size));
    }
    return halves.join();
  }
  expect(new Set([2, 126, 2940, 50_000].map(renderInBlocksOf)).size).toBe(1);
});

test('effects and music have their own volumes, and the crowd follows the effects', () => {
  const peakAt = (update, effects, music) =>
    peakOf(renderUpdates(SOUNDS, hold(10, update), { effects, music }));
  for (const update of [{ cues: [{ id: 'kill' }] }, { cues: [{ id: 'hurt' }] }, { favour: 8 }]) {
    expect(peakAt(update, 0, 1)).toBe(0);
    expect(peakAt(update, 0.5, 0) / peakAt(update, 1, 0)).toBeCloseTo(0.5, 1);
  }
  expect(peakAt({ music: 'sand' }, 1, 0)).toBe(0);
  expect(peakAt({ music: 'sand' }, 0, 1)).toBeGreaterThan(0.1);
});

test('the crowd is louder at high Favour', () => {
  const levelAt = (favour) => rmsDb(play(hold(60, { favour })));
  expect(levelAt(8) - levelAt(1)).toBeGreaterThan(10);
});

test('a pause turns down the music and the crowd, but not a menu’s sounds', () => {
  const lossDb = (update) =>
    rmsDb(play(hold(30, update))) - rmsDb(play(hold(30, { ...update, isPaused: true })));
  expect(lossDb({ music: 'sand' })).toBeCloseTo(8, 0);
  expect(lossDb({ favour: 4 })).toBeCloseTo(8, 0);
  expect(lossDb({ cues: [{ id: 'kill' }] })).toBe(0);
});

test('a layer joins on the first beat after Favour reaches it', () => {
  const offBeat = pieceOf([{ line: 'high', fromFavour: 3 }]);
  offBeat.sections[0].lines.high = 'A5 '.repeat(16);
  const samples = renderUpdates({ ...SOUNDS, crowd: [], music: { sand: offBeat } }, [
    ...hold(17, { music: 'sand', favour: 2 }),
    ...hold(15, { music: 'sand', favour: 3 }),
  ]);
  expect(peakOf(sliceTicks(samples, 0, 30))).toBe(0);
  expect(peakOf(sliceTicks(samples, 30, 31))).toBeGreaterThan(0.1);
});

test('a piece repeats, and a floor with no piece gets the default', () => {
  const samples = play(hold(70, { music: 'ice' }));
  expect(bandDb(sliceTicks(samples, 60, 70), near(110))).toBeGreaterThan(-25);
});
