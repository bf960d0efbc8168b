// Checks content's sound effects against the cues of real play, and by measuring the mix.
import { createCueTracker } from '@void-gladiator/audio';
import {
  bandDb,
  findEffect,
  hold,
  informs,
  peakOf,
  renderUpdates,
  rmsDb,
  sliceTicks,
} from '@void-gladiator/audio/testing';
import { createAutopilot, playBotTick } from '@void-gladiator/autopilot';
import { DEFAULT_RUN, GLADIATORS, LOOKS } from '@void-gladiator/content';
import { NOUN_SOUNDS } from '@void-gladiator/content/proofs';
import { SOUNDS } from '@void-gladiator/content/sounds';
import { createMatch } from '@void-gladiator/game-core';
import { describe, expect, test } from 'vitest';

/** In Hz. No two overlap. */
const BANDS = {
  hurt: [110, 300],
  'windup:champion': [300, 440],
  'windup:blink': [440, 550],
  'last-heart': [550, 740],
  'windup:lane': [740, 1030],
  'windup:ray': [1030, 1200],
  windup: [1200, 1430],
  'windup:sight': [1430, 1760],
  'windup:stone': [1760, 2330],
  'special-ready': [2330, 3300],
  parry: [3300, 3800],
  'dash-ready': [3800, 4600],
  'windup:web': [4600, 5900],
  'windup:eruption': [5900, 8500],
};
const MAX_MEASURED_TICKS = 9;

/** The updates of a run that the expert bot plays. */
function playUpdates(options, ticks) {
  const match = createMatch({ ...DEFAULT_RUN, seed: 'sound', ...options });
  const bot = createAutopilot('expert', 'sound');
  const tracker = createCueTracker();
  return Array.from({ length: ticks }, () => {
    playBotTick(match, bot);
    const arena = { view: match.view(), localPlayer: 0, showing: 'live' };
    return tracker.update({ arena, screen: null });
  });
}

const ticksOf = ({ tones }) =>
  Math.ceil(
    Math.max(...tones.map(({ delayMs = 0, ms, releaseMs = 0 }) => delayMs + ms + releaseMs)) * 0.03,
  );
const playAlone = (id, ticks) => renderUpdates(SOUNDS, hold(ticks, { cues: [{ id }] }));

describe('in a late wave, with every layer of music and the crowd at its loudest', () => {
  const wave = playUpdates({ firstWave: 29 }, 690)
    .slice(450)
    .map((update) => ({ ...update, favour: 8 }));
  const isProbeTick = (tick) => tick % 30 === 15;

  test('the mix is near -20 dBFS, with no DC and no clipping', () => {
    const samples = renderUpdates(SOUNDS, wave);
    expect(wave.flatMap(({ cues }) => cues).length).toBeGreaterThan(wave.length * 2);
    expect(Math.abs(rmsDb(samples) + 20)).toBeLessThan(2.5);
    expect(
      Math.abs(samples.reduce((sum, sample) => sum + sample, 0) / samples.length),
    ).toBeLessThan(3);
    expect(peakOf(samples)).toBeLessThan(0.9);
  });

  test.each(Object.entries(BANDS))('%s stands above all else in its own band', (id, band) => {
    const effect = SOUNDS.effects[id];
    const ticks = Math.min(MAX_MEASURED_TICKS, ticksOf(effect));
    const cue = playAlone(id, ticks);
    const cueDb = bandDb(cue, band);
    // Without its tones, the cue still ducks the mix, which leaves exactly what it competes with.
    const rest = renderUpdates(
      { ...SOUNDS, effects: { ...SOUNDS.effects, [id]: { ...effect, tones: [] } } },
      wave.map((update, tick) =>
        isProbeTick(tick) ? { ...update, cues: [...update.cues, { id }] } : update,
      ),
    );
    const marginsDb = [...wave.keys()]
      .filter(isProbeTick)
      .map((tick) => cueDb - bandDb(sliceTicks(rest, tick, tick + ticks), band))
      .sort((a, b) => a - b);
    expect(cueDb - rmsDb(cue), 'its share in its band').toBeGreaterThan(-2);
    expect(marginsDb[0], 'the least margin').toBeGreaterThan(4);
    expect(marginsDb[marginsDb.length / 2], 'the median margin').toBeGreaterThan(10);
  });
});

test('every informing effect has a band', () => {
  const informing = new Set(Object.values(SOUNDS.effects).filter(informs));
  expect(new Set(Object.keys(BANDS).map((id) => SOUNDS.effects[id]))).toEqual(informing);
});

test('every effect at once, on every tick, does not clip', () => {
  const cues = Object.keys(SOUNDS.effects).map((id) => ({ id }));
  const flood = Array(30).fill({ cues, music: 'boss', favour: 8 });
  expect(peakOf(renderUpdates(SOUNDS, flood))).toBeLessThan(0.9);
});

test('each effect can be heard, needs no limiting alone, and ends', () => {
  for (const [id, effect] of Object.entries(SOUNDS.effects)) {
    const samples = playAlone(id, ticksOf(effect) + 3);
    expect(peakOf(samples), id).toBeGreaterThan(0.01);
    expect(peakOf(samples), id).toBeLessThan(0.88);
    expect(peakOf(sliceTicks(samples, ticksOf(effect) + 2)), id).toBeLessThan(0.001);
  }
});

test('a boss’s death builds, and is loudest 30 to 42 ticks after the kill, as its picture is', () => {
  const samples = playAlone('kill:boss', 60);
  const levelOf = (from, to) => rmsDb(sliceTicks(samples, from, to));
  const levels = Array.from({ length: 60 }, (_, tick) => levelOf(tick, tick + 1));
  const loudestTick = levels.indexOf(Math.max(...levels));
  expect(loudestTick).toBeGreaterThanOrEqual(30);
  expect(loudestTick).toBeLessThanOrEqual(42);
  expect(levelOf(20, 30)).toBeGreaterThan(levelOf(10, 20));
});

test('each gladiator has a gun and a special, and each sound for a look names a real one', () => {
  const variantsOf = (kind) =>
    Object.keys(SOUNDS.effects).flatMap((id) =>
      id.startsWith(`${kind}:`) ? id.split(':')[1] : [],
    );
  for (const kind of ['gun', 'special'])
    expect(variantsOf(kind).sort()).toEqual(Object.keys(GLADIATORS).sort());
  const looks = {
    shot: LOOKS.shots,
    'enemy-shot': LOOKS.shots,
    area: LOOKS.zones,
    hazard: LOOKS.zones,
    windup: { ...LOOKS.zones, champion: true },
  };
  for (const [kind, known] of Object.entries(looks))
    expect(Object.keys(known)).toEqual(expect.arrayContaining(variantsOf(kind)));
});

test('every cue of each gladiator’s fights has a sound, and every warning has its own', () => {
  const waves = [1, 10, 15, 20, 24, 30];
  const updates = Object.keys(GLADIATORS).flatMap((gladiator, index) =>
    playUpdates({ gladiators: [gladiator], firstWave: waves[index % waves.length] }, 600),
  );
  const ids = [...new Set(updates.flatMap(({ cues }) => cues.map(({ id }) => id)))];
  expect(ids.length).toBeGreaterThan(40);
  expect(ids.filter((id) => !findEffect(SOUNDS.effects, id))).toEqual([]);
  expect(ids.filter((id) => id.startsWith('windup') && !SOUNDS.effects[id])).toEqual([]);
});

test('the cues that bots seldom cause have sounds too', () => {
  const ids = `last-heart heartbeat teammate-hurt block fall revive rage groan feat kill:elite kill:boss
    banner:victory banner:defeat banner:decree pick:open pick:take pick:mastery pick:edict pick:buy
    menu:move menu:change menu:confirm menu:back proof:wait proof:restart proof:rule-formed
    proof:rule-broken proof:death proof:bump proof:change proof:splash proof:burn proof:slay
    proof:crumble proof:gate proof:unlock proof:vanish proof:appear proof:teleport proof:slide
    gun special shot area hazard enemy-shot pickup kill banner windup`;
  expect(ids.split(/\s+/).filter((id) => !SOUNDS.effects[id])).toEqual([]);
});

test('each sound that a pack can name is an effect of its own', () => {
  const names =
    'bell boing burn chime clank click coin creak crumble splash squeak thud warble whoosh zap'.split(
      ' ',
    );
  expect(Object.keys(NOUN_SOUNDS)).toEqual(names);
  expect(names.filter((name) => !SOUNDS.effects[NOUN_SOUNDS[name]])).toEqual([]);
  expect(new Set(Object.values(NOUN_SOUNDS)).size).toBe(names.length);
});
