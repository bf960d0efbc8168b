// Whatever hurts, its source or its warning has been in the View for half a second.
import { EDICTS, ENEMIES, GLADIATORS, LAST_WAVE, MODES, WAVE } from '@void-gladiator/content';
import { describe, expect, onTestFinished, test } from 'vitest';
import { markSpawn } from './systems/spawns.ts';
import { emptyArena, NEVER } from './testing/arena.ts';
import { hazardName, objectsWith, watch } from './testing/fairness.ts';

const FAIR_TICKS = 15;

/** All that a piece of content says it threatens with. */
function threatsOf(content) {
  const spawned = objectsWith('enemy', content).map(({ enemy }) => enemy);
  const typed = objectsWith('type', content);
  return [
    ...objectsWith('warnTicks', content).map(hazardName),
    ...typed.filter(({ type }) => type === 'volley').map(({ look }) => `${look} shot`),
    ...(typed.some(({ look }) => look === 'sight') ? ['aim line'] : []),
    ...spawned,
    ...spawned.flatMap((id) => threatsOf(ENEMIES[id].onDeath)),
  ];
}

function expectFair(notice, threats) {
  expect(threats.length).toBeGreaterThan(0);
  expect([...notice.keys()], 'each threat harms').toEqual(expect.arrayContaining(threats));
  expect([...notice].filter(([, ticks]) => !(ticks >= FAIR_TICKS))).toEqual([]);
}

/** Kills all, and all that comes of that, so that whatever a death sets off is met too. */
function slayAll(arena, watcher) {
  const { world } = arena.state;
  for (let round = 0; round < 5 && world.enemies.length > 0; round++) {
    world.jolts = world.enemies.map(({ id }) => ({ enemy: id, player: 0, damage: NEVER }));
    watcher.wait(3 * WAVE.markerTicks);
  }
}

function meetEnemy(id, phaseIndex = 0, gladiator = 'secutor') {
  const { phases, entranceTicks } = ENEMIES[id];
  const { steps, atHealth } = phases[phaseIndex];
  const arena = emptyArena({ gladiators: [gladiator] });
  const watcher = watch(arena);
  const needsCompany = phases.slice(phaseIndex + 1).some(({ whenAlone }) => whenAlone);
  for (const y of needsCompany ? [10, 30] : [20])
    markSpawn(arena.state, { x: 50, y, enemy: id, summoned: false });
  watcher.wait(WAVE.markerTicks);
  for (const enemy of arena.state.world.enemies) enemy.health *= atHealth || 1;

  const loopTicks = steps.reduce((sum, { ticks, slackTicks = 0 }) => sum + ticks + slackTicks, 0);
  watcher.wait(entranceTicks + loopTicks + 3 * WAVE.markerTicks);
  expect(arena.state.world.enemies[0].phase).toBe(phaseIndex);
  slayAll(arena, watcher);
  return watcher.notice;
}

const mirrorsIn = (phase) => objectsWith('weapon', phase).map(({ weapon }) => weapon);

const meetings = Object.entries(ENEMIES)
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

test.each(meetings)('$id in phase $index is fair to $gladiator', ({ id, index, gladiator }) => {
  const { phases, tail, onDeath } = ENEMIES[id];
  const phase = phases[index];
  const mirrors = mirrorsIn(phase).map((weapon) => GLADIATORS[gladiator].mirror[weapon]);
  const rushes = phase.steps.some(({ move }) => move.type === 'charge' || move.type === 'blink');
  expectFair(meetEnemy(id, index, gladiator), [
    id,
    ...(rushes ? [`${id} rush`] : []),
    ...threatsOf([phase, tail, onDeath, mirrors]),
  ]);
});

test('each piece of an enemy is met with the enemy that it is part of', () => {
  for (const [id, { partOf }] of Object.entries(ENEMIES))
    if (partOf) expect(threatsOf(ENEMIES[partOf])).toContain(id);
});

const stages = Object.entries(MODES).flatMap(([mode, { stageAt }]) =>
  Array.from({ length: LAST_WAVE }, (_, i) => {
    const { ground, wave } = stageAt(i + 1);
    return { mode, firstWave: i + 1, skies: [ground.eruption, wave.weather].filter(Boolean) };
  }),
);
const unlikeStages = stages.filter(
  ({ skies }, i) =>
    skies.length > 0 &&
    i === stages.findIndex((other) => JSON.stringify(other.skies) === JSON.stringify(skies)),
);

test.each(unlikeStages)(
  'the vents and weather of $mode wave $firstWave are fair',
  ({ skies, ...options }) => {
    const watcher = watch(emptyArena(options));
    watcher.wait(
      Math.max(...skies.map(({ everyTicks, hazard }) => everyTicks + hazard.warnTicks)) + 5,
    );
    expectFair(watcher.notice, threatsOf(skies));
  },
);

test.each(Object.keys(EDICTS))('a fight under the edict %s is fair', (id) => {
  const arena = emptyArena({ edicts: [id] });
  const watcher = watch(arena);
  for (const enemy of ['archer', 'hound'])
    markSpawn(arena.state, { x: 45, y: 20, enemy, summoned: false });
  watcher.wait(240);
  slayAll(arena, watcher);
  expectFair(watcher.notice, ['arrow shot', 'hound rush', ...threatsOf(EDICTS[id])]);
});

describe('the check notices', () => {
  function change(content, key, value) {
    const before = content[key];
    content[key] = value;
    onTestFinished(() => void (content[key] = before));
  }
  const stepWith = (id, type) =>
    ENEMIES[id].phases[0].steps.find(({ attacks }) => attacks?.some((each) => each.type === type));
  const hazardOf = (id) => objectsWith('warnTicks', ENEMIES[id])[0];
  const SHORT = FAIR_TICKS - 1;

  test.each([
    ['a short hazard warning', 'mortar', () => change(hazardOf('mortar'), 'warnTicks', SHORT)],
    ['a short lane', 'hound', () => change(stepWith('hound', 'warn'), 'ticks', SHORT)],
    ['a missing lane', 'hound', () => change(stepWith('hound', 'warn'), 'attacks', [])],
    ['a short aim line', 'archer', () => change(stepWith('archer', 'warn'), 'ticks', SHORT)],
    ['a short mark', 'wraith', () => change(stepWith('wraith', 'mark'), 'ticks', SHORT)],
    ['a hasty split', 'hydra', () => change(ENEMIES['hydra-half'], 'entranceTicks', SHORT)],
  ])('%s', (_, id, spoil) => {
    spoil();
    expect(Math.min(...meetEnemy(id).values())).toBeLessThan(FAIR_TICKS);
  });
});
