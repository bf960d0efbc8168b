// Bots and random input play every kind of run, and every tick's View is checked.
// SOAK_RUNS=1000 runs the whole soak, and `-t 'soak-123\b'` then picks one run out of it.
import {
  DEFAULT_RUN,
  DIFFICULTIES,
  EDICTS,
  GLADIATORS,
  LAST_WAVE,
  MODES,
} from '@void-gladiator/content';
import { createMatch } from '@void-gladiator/game-core';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { describe, expect, test } from 'vitest';
import { createDriver } from './testing/soak/drivers.ts';
import { findViewProblem } from './testing/soak/check-view.ts';
import { DRIVERS, planSoak } from './testing/soak/plan.ts';
import { WILD_BUILDS } from './testing/soak/wild-builds.ts';
import { createWildMatch } from './testing/soak/wild-match.ts';

const DEFAULT_RUN_COUNT = 30;
const RUNS = planSoak(Number(process.env.SOAK_RUNS ?? DEFAULT_RUN_COUNT));

const STALL_TICKS = 5 * 60 * TICKS_PER_SECOND;
/** A Training lesson waits until the player completes it, so it is abandoned after this long. */
const MAX_LESSON_TICKS = 30 * TICKS_PER_SECOND;

function playAndCheck({ options, wild, driver, maxWaves, maxTicks }) {
  const match = wild ? createWildMatch(options, wild.builds) : createMatch(options);
  const drivers = options.gladiators.map((_, id) => createDriver(driver, `${options.seed}/${id}`));
  const edictsFaced = new Set();
  let wave = { number: options.firstWave, startTick: 0 };
  let view = match.view();
  while (
    view.phase !== 'over' &&
    view.tick < maxTicks &&
    view.hud.wave < options.firstWave + maxWaves
  ) {
    match.advance(
      drivers.flatMap((drive, player) =>
        drive(view, player).map((action) => ({ ...action, player })),
      ),
    );
    view = match.view();
    if (view.hud.wave !== wave.number) wave = { number: view.hud.wave, startTick: view.tick };
    const waveTicks = view.tick - wave.startTick;
    const problem =
      waveTicks > STALL_TICKS
        ? 'the wave has stalled'
        : (findViewProblem(view) ?? match.findProblem?.(view));
    if (problem) throw new Error(`At tick ${view.tick}, in wave ${wave.number}, ${problem}`);
    if (view.enemies.length > 0) view.hud.edicts.forEach((text) => edictsFaced.add(text));
    if (options.mode === 'training' && waveTicks > MAX_LESSON_TICKS) break;
  }
  if (wild && match.hasRunawayChain()) throw new Error('A chain of triggers never ends.');
  return { summary: match.summary(), edictsFaced };
}

function formatTitle({ options, wild, driver, edict }) {
  const { seed, mode, gladiators, difficulty, firstWave, rank } = options;
  const parts = [
    driver,
    mode,
    ...gladiators,
    difficulty,
    rank && `rank ${rank}`,
    `wave ${firstWave}`,
    edict,
    wild?.name,
  ];
  return `${seed}: ${parts.filter(Boolean).join(', ')}`;
}

test.each(RUNS.map((run) => [formatTitle(run), run]))('%s', (_, run) => {
  const { summary, edictsFaced } = playAndCheck(run);
  expect(summary.score).toSatisfy(Number.isSafeInteger);
  if (run.edict) expect(edictsFaced).toContain(EDICTS[run.edict].words);
});

test('even the default number of runs covers every driver, mode, gladiator, difficulty, edict and wild build', () => {
  const runs = planSoak(DEFAULT_RUN_COUNT);
  const all = (valuesOf) => new Set(runs.flatMap(valuesOf));
  const idsOf = (table) => new Set(Object.keys(table));
  expect(all(({ driver }) => driver)).toEqual(new Set(DRIVERS));
  expect(all(({ options }) => options.mode)).toEqual(idsOf(MODES));
  expect(all(({ options }) => options.gladiators)).toEqual(idsOf(GLADIATORS));
  expect(all(({ options }) => options.difficulty)).toEqual(idsOf(DIFFICULTIES));
  expect(all(({ edict }) => edict ?? [])).toEqual(idsOf(EDICTS));
  expect(all(({ wild }) => wild?.name ?? [])).toEqual(idsOf(WILD_BUILDS));
  expect(all(({ options }) => options.rank > 0)).toEqual(new Set([true, false]));
  expect(all(({ options }) => options.firstWave > LAST_WAVE)).toEqual(new Set([true, false]));
});

describe('the check of a View', () => {
  const view = createMatch({ ...DEFAULT_RUN, seed: 'soak' }).view();
  const [player] = view.players;
  test.each([
    ['view.players.0.special is NaN', { players: [{ ...player, special: NaN }] }],
    ['outside the arena', { enemies: [{ x: -0.1, y: 5 }] }],
    ['over the cap', { shots: Array(5000).fill({ x: 5, y: 5 }) }],
    ['events are over the cap', { events: Array(1025).fill({ type: 'spark', x: 5, y: 5 }) }],
  ])('finds %s', (message, change) => {
    expect(findViewProblem({ ...view, ...change })).toContain(message);
  });
});
