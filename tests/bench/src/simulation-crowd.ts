// How a tick's time grows with the crowd. The scenes are the busiest moment of each wave of the
// last act, as the expert bot plays it with each gladiator. To scale one, every enemy, shot and
// zone is copied nine times, to seeded random places. The arena and the one player stay as they
// are, so the crowd is also ten times as dense, and it may pass the game's own limits.
import { createAutopilot } from '@void-gladiator/autopilot';
import { DEFAULT_RUN, GLADIATORS, LAST_WAVE, WAVE } from '@void-gladiator/content';
import { createRun, project, step, type RunState } from '@void-gladiator/game-core/bare-tick';
import { ARENA } from '@void-gladiator/protocol';
import { createRandom, nextBetween, type Vec } from '@void-gladiator/shared';
import type { Part } from './row.ts';
import { bestOfRounds, elapsedMs } from './timing.ts';

const SCALE = 10;
const TARGET_RATIO = 12;
const ROUNDS = 6;
/** Few, so that the crowd has no time to thin. */
const TIMED_TICKS = 5;

const entitiesIn = ({ world }: RunState): number =>
  world.enemies.length + world.shots.length + world.zones.length;

function busiestMoments(gladiator: string): RunState[] {
  const firstWave = LAST_WAVE - WAVE.perAct + 1;
  const state = createRun({ ...DEFAULT_RUN, seed: 'bench', gladiators: [gladiator], firstWave });
  const bot = createAutopilot('expert', 'bench');
  const byWave = new Map<number, RunState>();
  while (state.tally.outcome === null) {
    const arena = { view: project(state), localPlayer: 0, showing: 'live' } as const;
    const { actions } = bot.poll('fight', { arena, screen: null });
    step(
      state,
      actions.map((action) => ({ player: 0, ...action })),
    );
    const busiest = byWave.get(state.wave.number);
    if (state.wave.stage === 'fighting' && (!busiest || entitiesIn(state) > entitiesIn(busiest))) {
      byWave.set(state.wave.number, structuredClone(state));
    }
  }
  return [...byWave.values()];
}

function crowded(scene: RunState): RunState {
  const state = structuredClone(scene);
  const { world } = state;
  const random = createRandom('crowd');
  const copyOf = <T extends Vec>(entity: T): T => ({
    ...structuredClone(entity),
    id: world.nextId++,
    x: nextBetween(random, 0, ARENA.width),
    y: nextBetween(random, 0, ARENA.height),
  });
  for (let copies = 1; copies < SCALE; copies++) {
    world.enemies.push(...scene.world.enemies.map(copyOf));
    world.shots.push(...scene.world.shots.map(copyOf));
    world.zones.push(...scene.world.zones.map(copyOf));
  }
  return state;
}

/** A hit would freeze the fight, and a frozen tick costs nothing. */
function fightOn(state: RunState): void {
  state.effects.freezeTicks = 0;
  for (const player of state.players) player.safeTicks = 2;
  step(state, []);
}

function tickMicroseconds(scene: RunState): number {
  const state = structuredClone(scene);
  // A copy's first tick derives its laws and loadouts, which a run does only now and then.
  fightOn(state);
  const ms = elapsedMs(() => {
    for (let tick = 0; tick < TIMED_TICKS; tick++) fightOn(state);
  });
  return (ms * 1000) / TIMED_TICKS;
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

export const measure: Part = () => {
  const scenes = Object.keys(GLADIATORS).flatMap(busiestMoments);
  const timings = [...scenes, ...scenes.map(crowded)].map((scene) => () => tickMicroseconds(scene));
  const best = bestOfRounds(ROUNDS, timings);
  const [few, many] = [mean(best.slice(0, scenes.length)), mean(best.slice(scenes.length))];
  const entities = mean(scenes.map(entitiesIn));
  const told = (count: number, microseconds: number): string =>
    `${count.toFixed(0)} in ${microseconds.toFixed(0)} µs`;
  return [
    {
      measure: 'ten times the entities',
      target: `at most ${TARGET_RATIO}× the tick's time`,
      result: `${(many / few).toFixed(1)}× (${told(entities, few)}, ${told(entities * SCALE, many)})`,
      met: many / few <= TARGET_RATIO,
    },
  ];
};
