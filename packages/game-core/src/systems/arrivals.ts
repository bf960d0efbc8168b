import { enemyKind, NOTICE_TICKS, WAVE } from '@void-gladiator/content';
import type { Arrival, RunState } from '../state/run-state.ts';
import { raiseBanner } from './notices.ts';
import { hatchMarkers, markSpawn, roomForEnemies } from './spawns.ts';

export const isArenaEmpty = ({ world }: RunState): boolean =>
  world.enemies.length === 0 && world.markers.length === 0;

export function sendArrivals(state: RunState): void {
  const { wave } = state;
  hatchMarkers(state);
  wave.clock += isArenaEmpty(state) && wave.clock >= WAVE.openingTicks ? WAVE.emptyArenaPace : 1;

  const [next] = wave.arrivals;
  if (!next || next.points.length > roomForEnemies(state)) wave.overtimeTicks++;
  else if (next.atTick <= wave.clock) {
    wave.arrivals.shift();
    wave.overtimeTicks = 0;
    arrive(state, next);
  }
}

function arrive(state: RunState, { enemy, points, announced }: Arrival): void {
  for (const point of points) markSpawn(state, { ...point, enemy, summoned: false });
  if (!announced) return;
  const { name, lesson, rank } = enemyKind(enemy);
  const kind = rank === 'common' ? 'enemy' : 'champion';
  raiseBanner(state, { kind, title: name, detail: lesson }, NOTICE_TICKS.banner * 2);
}
