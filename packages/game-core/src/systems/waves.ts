// A wave's stages: fighting, cleared, perhaps choosing, and then the next wave or the run's end.
import {
  actOf,
  enemyKind,
  isChampion,
  LAST_WAVE,
  NOTICE_TICKS,
  WAVE,
  waveAt,
} from '@void-gladiator/content';
import { pick } from '@void-gladiator/shared';
import { isStanding } from '../state/player.ts';
import type { Arrival, RunState, WaveState } from '../state/run-state.ts';
import { heal } from './effects.ts';
import { CENTRE } from './geometry.ts';
import { raiseBanner, say } from './notices.ts';
import { makeOffer } from './offers.ts';
import { awardBonus } from './score.ts';
import { hatchMarkers, markSpawn, roomForEnemies } from './spawns.ts';
import { planWave } from './wave-plan.ts';
import { dropHazard } from './zones.ts';

export function advanceWave(state: RunState): void {
  const { wave, players, tally } = state;
  wave.stageTicks++;
  if (wave.stage === 'fighting' || wave.stage === 'cleared') tally.ticks++;
  switch (wave.stage) {
    case 'fighting':
      if (!players.some(isStanding)) endRun(state, 'fell');
      else if (isArenaEmpty(state) && wave.arrivals.length === 0) clearWave(state);
      else sendArrivals(state);
      break;
    case 'cleared':
      if (wave.stageTicks >= WAVE.clearedTicks) leaveWave(state);
      break;
    case 'choosing':
      if (players.every((player) => !player.offer)) startNextWave(state);
      break;
    case 'ending':
      if (wave.stageTicks >= WAVE.endingTicks) enter(wave, 'over');
      break;
    case 'over':
      break;
  }
}

export function announceWave(state: RunState): void {
  const { number } = state.wave;
  raiseBanner(state, { kind: 'wave', title: `Wave ${number}`, detail: actOf(number).name });
  const tip = waveAt(number).tip;
  if (tip) say(state, tip, NOTICE_TICKS.tip);
}

function enter(wave: WaveState, stage: WaveState['stage']): void {
  wave.stage = stage;
  wave.stageTicks = 0;
}

const isArenaEmpty = ({ world }: RunState): boolean =>
  world.enemies.length === 0 && world.markers.length === 0;

function sendArrivals(state: RunState): void {
  const { wave, random } = state;
  hatchMarkers(state);
  wave.clock += isArenaEmpty(state) && wave.clock >= WAVE.openingTicks ? WAVE.emptyArenaPace : 1;

  const [next] = wave.arrivals;
  if (!next) wave.overtimeTicks++;
  else if (next.atTick <= wave.clock && next.points.length <= roomForEnemies(state)) {
    wave.arrivals.shift();
    arrive(state, next);
  }

  const { weather } = waveAt(wave.number);
  if (weather && wave.stageTicks % weather.everyTicks === 0) {
    dropHazard(
      state,
      weather.hazard,
      pick(random.combat, state.players.filter(isStanding)),
      weather.scatter,
    );
  }
}

function arrive(state: RunState, { enemy, points, announced }: Arrival): void {
  for (const point of points) markSpawn(state, { ...point, enemy, summoned: false });
  if (!announced) return;
  const { name, lesson, rank } = enemyKind(enemy);
  const kind = rank === 'common' ? 'enemy' : 'champion';
  raiseBanner(state, { kind, title: name, detail: lesson }, NOTICE_TICKS.banner * 2);
}

function clearWave(state: RunState): void {
  const { wave, world } = state;
  world.shots = world.shots.filter((shot) => shot.side === 'player');
  world.zones = world.zones.filter((zone) => zone.type === 'player');

  const line = (row: number): { x: number; y: number } => ({ x: CENTRE.x, y: CENTRE.y + row * 2 });
  awardBonus(state, 'clear', 'Cleared', line(-1));
  if (wave.overtimeTicks <= WAVE.fastTicks) awardBonus(state, 'fast', 'Swift', line(0));
  if (wave.unhurt) awardBonus(state, 'unhurt', 'Unhurt', line(1));
  if (waveAt(wave.number).script?.some((group) => isChampion(group.enemy))) {
    for (const player of state.players) heal(player, WAVE.championHealth);
  }

  if (wave.number === LAST_WAVE) return endRun(state, 'won');
  raiseBanner(
    state,
    { kind: 'cleared', title: `Wave ${wave.number} cleared`, detail: '' },
    WAVE.clearedTicks,
  );
  enter(wave, 'cleared');
}

function leaveWave(state: RunState): void {
  if (state.wave.number % WAVE.wavesPerUpgrade !== 0) return startNextWave(state);
  for (const player of state.players) makeOffer(state, player);
  enter(state.wave, 'choosing');
}

function startNextWave(state: RunState): void {
  state.wave = planWave(state.options, state.wave.number + 1);
  announceWave(state);
}

function endRun(state: RunState, outcome: 'fell' | 'won'): void {
  state.tally.outcome = outcome;
  raiseBanner(
    state,
    outcome === 'won'
      ? { kind: 'victory', title: 'Victory', detail: 'The crowd is yours' }
      : { kind: 'defeat', title: 'You fall', detail: `to ${state.tally.killedBy}` },
    WAVE.endingTicks,
  );
  enter(state.wave, 'ending');
}
