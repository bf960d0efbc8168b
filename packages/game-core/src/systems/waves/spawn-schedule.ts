import { getEnemyKind, NOTICE_TICKS, WAVE } from '@void-gladiator/content';
import type { ScheduledSpawn, RunState } from '../../state/run-state.ts';
import { showBanner } from './banners-and-messages.ts';
import { updateSpawnMarkers, addSpawnMarker, countFreeEnemySlots } from './spawn-enemies.ts';

/** Whether the arena has no enemies and no spawn markers. */
export const isArenaEmpty = ({ world }: RunState): boolean =>
  world.enemies.length === 0 && world.markers.length === 0;

/** Advances the wave's clock, and spawns the next enemy group once it is due and there is room. */
export function runSpawnSchedule(state: RunState): void {
  const { wave } = state;
  updateSpawnMarkers(state);
  wave.spawnClockTicks +=
    isArenaEmpty(state) && wave.spawnClockTicks >= WAVE.openingTicks ? WAVE.emptyArenaClockRate : 1;

  const [next] = wave.spawnQueue;
  if (!next || next.points.length > countFreeEnemySlots(state)) wave.overtimeTicks++;
  else if (next.atTick <= wave.spawnClockTicks) {
    wave.spawnQueue.shift();
    wave.overtimeTicks = 0;
    startSpawn(state, next);
  }
}

function startSpawn(state: RunState, { enemy, points, announced }: ScheduledSpawn): void {
  for (const point of points) addSpawnMarker(state, { ...point, enemy, summoned: false });
  if (!announced) return;
  const { name, tip, rank } = getEnemyKind(enemy);
  const kind = rank === 'common' ? 'enemy' : 'champion';
  showBanner(state, { kind, title: name, detail: tip }, NOTICE_TICKS.banner * 2);
}
