// Everything that can hurt a player must be visible, or be warned of, for half a second first.
import {
  EDICTS,
  ENEMIES,
  getEnemyKind,
  GLADIATORS,
  LAST_WAVE,
  MODES,
  RANKS,
  WAVE,
} from '@void-gladiator/content';
import { describe, expect, onTestFinished, test } from 'vitest';
import { addSpawnMarker } from './systems/waves/spawn-enemies.ts';
import { createEmptyArena, DASH_ACTION, UNREACHABLY_LARGE } from './testing/arena.ts';
import {
  describeHazard,
  findObjectsWithKey,
  measureThreatWarnings,
} from './testing/measure-threat-warnings.ts';

const FAIR_TICKS = 15;

/** Lists the names of all the threats that a piece of content declares. */
function threatsOf(content) {
  const spawned = findObjectsWithKey('enemy', content).map(({ enemy }) => enemy);
  const typed = findObjectsWithKey('type', content);
  return [
    ...findObjectsWithKey('warnTicks', content).map(describeHazard),
    ...typed.filter(({ type }) => type === 'volley').map(({ look }) => `${look} shot`),
    ...(typed.some(({ look }) => look === 'sight') ? ['aim line'] : []),
    ...spawned,
    ...spawned.flatMap((id) => threatsOf(ENEMIES[id].onDeath)),
  ];
}

function expectFair(warningTicks, threats) {
  expect(threats.length).toBeGreaterThan(0);
  expect([...warningTicks.keys()], 'each threat harms').toEqual(expect.arrayContaining(threats));
  expect([...warningTicks].filter(([, ticks]) => !(ticks >= FAIR_TICKS))).toEqual([]);
}

/**
 * Kills every enemy, and any that spawn as a result, so that attacks made on death are measured
 * too.
 */
function killAll(arena, watcher) {
  const { world } = arena.state;
  for (let round = 0; round < 5 && world.enemies.length > 0; round++) {
    world.queuedDamage = world.enemies.map(({ id }) => ({
      enemy: id,
      player: 0,
      damage: UNREACHABLY_LARGE,
    }));
    watcher.wait(3 * WAVE.markerTicks);
  }
}

function measureEnemyWarnings(id, phaseIndex = 0, gladiator = 'secutor') {
  const { phases, entranceTicks } = ENEMIES[id];
  const { steps, atHealth } = phases[phaseIndex];
  const arena = createEmptyArena({ gladiators: [gladiator] });
  const watcher = measureThreatWarnings(arena);
  const needsPair = phases.slice(phaseIndex + 1).some(({ whenAlone }) => whenAlone);
  for (const y of needsPair ? [10, 30] : [20])
    addSpawnMarker(arena.state, { x: 50, y, enemy: id, summoned: false });
  watcher.wait(WAVE.markerTicks);
  for (const enemy of arena.state.world.enemies) enemy.health *= atHealth || 1;

  const loopTicks = steps.reduce(
    (sum, { ticks, randomExtraTicks = 0 }) => sum + ticks + randomExtraTicks,
    0,
  );
  watcher.wait(entranceTicks + loopTicks + 3 * WAVE.markerTicks);
  expect(arena.state.world.enemies[0].phase).toBe(phaseIndex);
  killAll(arena, watcher);
  return watcher.warningTicks;
}

const mirrorsIn = (phase) => findObjectsWithKey('weapon', phase).map(({ weapon }) => weapon);

const enemyCases = Object.entries(ENEMIES)
  .filter(([, { partOf }]) => !partOf)
  .flatMap(([id, { phases }]) =>
    phases.flatMap((phase, index) =>
      (mirrorsIn(phase).length > 0 ? Object.keys(GLADIATORS) : ['secutor']).map((gladiator) => ({
        id,
        index,
        gladiator,
      })),
    ),
  );

test.each(enemyCases)('$id in phase $index is fair to $gladiator', ({ id, index, gladiator }) => {
  const { phases, tail, onDeath } = ENEMIES[id];
  const phase = phases[index];
  const mirrors = mirrorsIn(phase).map((weapon) => GLADIATORS[gladiator].mirror[weapon]);
  const rushes = phase.steps.some(({ move }) => move.type === 'charge' || move.type === 'blink');
  expectFair(measureEnemyWarnings(id, index, gladiator), [
    id,
    ...(rushes ? [`${id} rush`] : []),
    ...threatsOf([phase, tail, onDeath, mirrors]),
  ]);
});

test('each part of an enemy is covered by that enemy’s test', () => {
  for (const [id, { partOf }] of Object.entries(ENEMIES))
    if (partOf) expect(threatsOf(ENEMIES[partOf])).toContain(id);
});

const waveCases = Object.entries(MODES).flatMap(([mode, { getWaveSpec }]) =>
  Array.from({ length: LAST_WAVE }, (_, i) => {
    const { map, wave } = getWaveSpec(i + 1);
    return {
      mode,
      firstWave: i + 1,
      timedHazards: [map.eruption, wave.fallingHazards].filter(Boolean),
    };
  }),
);
const distinctWaveCases = waveCases.filter(
  ({ timedHazards }, i) =>
    timedHazards.length > 0 &&
    i ===
      waveCases.findIndex(
        (other) => JSON.stringify(other.timedHazards) === JSON.stringify(timedHazards),
      ),
);

test.each(distinctWaveCases)(
  'the vents and timed hazards of $mode wave $firstWave are fair',
  ({ timedHazards, ...options }) => {
    const watcher = measureThreatWarnings(createEmptyArena({ ...options, keepsHazards: true }));
    watcher.wait(
      Math.max(...timedHazards.map(({ everyTicks, hazard }) => everyTicks + hazard.warnTicks)) + 5,
    );
    expectFair(watcher.warningTicks, threatsOf(timedHazards));
  },
);

test.each(Object.keys(EDICTS))('a fight under the edict %s is fair', (id) => {
  const arena = createEmptyArena({ edicts: [id] });
  const watcher = measureThreatWarnings(arena);
  for (const enemy of ['archer', 'hound'])
    addSpawnMarker(arena.state, { x: 45, y: 20, enemy, summoned: false });
  watcher.wait(240);
  killAll(arena, watcher);
  expectFair(watcher.warningTicks, ['arrow shot', 'hound rush', ...threatsOf(EDICTS[id])]);
});

test.each(RANKS)('a fight at rank $numeral is fair', (rank) => {
  const arena = createEmptyArena({ rank: RANKS.indexOf(rank) + 1 });
  const watcher = measureThreatWarnings(arena);
  for (const enemy of ['archer', 'hound', 'spindle', 'gatekeeper'])
    addSpawnMarker(arena.state, { x: 45, y: 20, enemy, summoned: false });
  watcher.wait(WAVE.markerTicks);
  arena.state.world.enemies.at(-1).health = 1;
  arena.tick(DASH_ACTION);
  const timers = findObjectsWithKey('everyTicks', rank).map(({ everyTicks }) => everyTicks);
  watcher.wait(Math.max(150, ...timers) + 2 * WAVE.markerTicks);
  killAll(arena, watcher);
  expectFair(watcher.warningTicks, ['arrow shot', 'hound rush', ...threatsOf(rank)]);
});

describe('the fairness check fails on', () => {
  function change(content, key, value) {
    const before = content[key];
    content[key] = value;
    onTestFinished(() => void (content[key] = before));
  }
  const stepWith = (id, type) =>
    ENEMIES[id].phases[0].steps.find(({ attacks }) => attacks?.some((each) => each.type === type));
  const hazardOf = (id) => findObjectsWithKey('warnTicks', ENEMIES[id])[0];
  const SHORT = FAIR_TICKS - 1;

  test.each([
    ['a short hazard warning', 'mortar', () => change(hazardOf('mortar'), 'warnTicks', SHORT)],
    ['a short lane', 'hound', () => change(stepWith('hound', 'warn'), 'ticks', SHORT)],
    ['a missing lane', 'hound', () => change(stepWith('hound', 'warn'), 'attacks', [])],
    ['a short aim line', 'archer', () => change(stepWith('archer', 'warn'), 'ticks', SHORT)],
    [
      'a short teleport warning',
      'wraith',
      () => change(stepWith('wraith', 'mark'), 'ticks', SHORT),
    ],
    [
      'a short warning of a wall',
      'gatekeeper',
      () => change(hazardOf('gatekeeper'), 'warnTicks', SHORT),
    ],
    ['a short warning of a pull', 'maw', () => change(hazardOf('maw'), 'warnTicks', SHORT)],
    [
      'a grown part with a short entrance',
      'maw',
      () => change(getEnemyKind('maw-fang'), 'entranceTicks', SHORT),
    ],
    [
      'a split with a short entrance',
      'hydra',
      () => change(getEnemyKind('hydra-half'), 'entranceTicks', SHORT),
    ],
  ])('%s', (_, id, makeUnfair) => {
    makeUnfair();
    expect(Math.min(...measureEnemyWarnings(id).values())).toBeLessThan(FAIR_TICKS);
  });
});
