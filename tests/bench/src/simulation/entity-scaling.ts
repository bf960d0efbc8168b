// How a tick's time grows with the number of entities. The snapshots are the busiest moment of each
// wave of the last act, as the expert bot plays it with each gladiator. To scale a snapshot, every
// enemy, shot and zone is copied nine times, to seeded random positions. The arena keeps its size,
// so the entities are also ten times as dense, and they may exceed the game's own limits.
import { createAutopilot } from '@void-gladiator/autopilot';
import { DEFAULT_RUN, GLADIATORS, LAST_WAVE, WAVE } from '@void-gladiator/content';
import { createRun, projectView, step, type RunState } from '@void-gladiator/game-core/internals';
import { ARENA_SIZE } from '@void-gladiator/protocol';
import { createRandom, randomBetween, type Vec } from '@void-gladiator/shared';
import type { MeasurePart } from '../results-table.ts';
import { mean } from '../statistics.ts';
import { bestOfRounds, timeBusyMicroseconds } from '../timing.ts';

const SCALE = 10;
const MAX_RATIO = 12;
const ROUNDS = 6;
/** Only a few ticks are timed, so that few entities die or expire during the measurement. */
const TIMED_TICKS = 5;

const countEntities = ({ world }: RunState): number =>
  world.enemies.length + world.shots.length + world.zones.length;

function findBusiestMoments(gladiator: string): RunState[] {
  const firstWave = LAST_WAVE - WAVE.perAct + 1;
  const state = createRun({ ...DEFAULT_RUN, seed: 'bench', gladiators: [gladiator], firstWave });
  const bot = createAutopilot('expert', 'bench');
  const byWave = new Map<number, RunState>();
  while (state.tally.outcome === null) {
    const arena = { view: projectView(state), localPlayer: 0, showing: 'live' } as const;
    const { actions } = bot.poll('fight', { arena, screen: null });
    step(
      state,
      actions.map((action) => ({ player: 0, ...action })),
    );
    const busiest = byWave.get(state.wave.number);
    if (
      state.wave.stage === 'fighting' &&
      (!busiest || countEntities(state) > countEntities(busiest))
    ) {
      byWave.set(state.wave.number, structuredClone(state));
    }
  }
  return [...byWave.values()];
}

function multiplyEntities(snapshot: RunState): RunState {
  const state = structuredClone(snapshot);
  const { world } = state;
  const random = createRandom('crowd');
  const copyEntity = <T extends Vec>(entity: T): T => ({
    ...structuredClone(entity),
    id: world.nextId++,
    x: randomBetween(random, 0, ARENA_SIZE.width),
    y: randomBetween(random, 0, ARENA_SIZE.height),
  });
  for (let copies = 1; copies < SCALE; copies++) {
    world.enemies.push(...snapshot.world.enemies.map(copyEntity));
    world.shots.push(...snapshot.world.shots.map(copyEntity));
    world.zones.push(...snapshot.world.zones.map(copyEntity));
  }
  return state;
}

/** Keeps the player from being hit: a hit freezes the fight, and a frozen tick costs nothing. */
function stepWithoutFreezing(state: RunState): void {
  state.effects.hitStopTicks = 0;
  for (const player of state.players) player.invulnerableTicks = 2;
  step(state, []);
}

function timeTickMicroseconds(snapshot: RunState): number {
  const state = structuredClone(snapshot);
  // The first tick of a copy is not timed: it rebuilds the cached modifiers and loadouts.
  stepWithoutFreezing(state);
  const microseconds = timeBusyMicroseconds(() => {
    for (let tick = 0; tick < TIMED_TICKS; tick++) stepWithoutFreezing(state);
  });
  return microseconds / TIMED_TICKS;
}

export const measure: MeasurePart = () => {
  const snapshots = Object.keys(GLADIATORS).flatMap(findBusiestMoments);
  const timings = [...snapshots, ...snapshots.map(multiplyEntities)].map(
    (snapshot) => () => timeTickMicroseconds(snapshot),
  );
  const best = bestOfRounds(ROUNDS, timings);
  const [normalUs, scaledUs] = [
    mean(best.slice(0, snapshots.length)),
    mean(best.slice(snapshots.length)),
  ];
  const entities = mean(snapshots.map(countEntities));
  const formatTiming = (count: number, microseconds: number): string =>
    `${count.toFixed(0)} in ${microseconds.toFixed(0)} µs`;
  return [
    {
      measure: 'ten times the entities',
      target: `at most ${MAX_RATIO}× the tick's time`,
      result: `${(scaledUs / normalUs).toFixed(1)}× (${formatTiming(entities, normalUs)}, ${formatTiming(entities * SCALE, scaledUs)})`,
      met: scaledUs / normalUs <= MAX_RATIO,
    },
  ];
};
