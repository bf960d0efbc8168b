// A wave's stages: fighting, cleared, perhaps choosing, and then the next wave or the run's end.
import { isChampion, WAVE, type Wave } from '@void-gladiator/content';
import type { BannerView } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import { modeOf, stageOf } from '../state/law.ts';
import { isStanding } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { isArenaEmpty, sendArrivals } from './arrivals.ts';
import { heal } from './effects.ts';
import { CENTRE } from './geometry.ts';
import { teach } from './lessons.ts';
import { raiseBanner } from './notices.ts';
import { isPickOpen, makeOffers, offersAfterWave, settleOffers } from './offers.ts';
import { reviveAll } from './revival.ts';
import { awardBonus } from './score.ts';
import { enterStage, startWave } from './wave-start.ts';
import { sendWeather } from './weather.ts';

const VICTORY: BannerView = { kind: 'victory', title: 'Victory', detail: 'The crowd is yours' };

export function advanceWave(state: RunState): void {
  const { wave, tally } = state;
  wave.stageTicks++;
  if (wave.stage === 'fighting' || wave.stage === 'cleared') tally.ticks++;
  switch (wave.stage) {
    case 'fighting':
      return fightOn(state);
    case 'cleared':
      if (isTimeUp(state)) callTime(state);
      else if (wave.stageTicks >= clearedTicks(stageOf(state).wave)) offerOrMoveOn(state);
      return;
    case 'choosing':
      return awaitPicks(state);
    case 'ending':
      if (wave.stageTicks >= WAVE.endingTicks) enterStage(state, 'over');
      return;
    case 'over':
      return;
  }
}

const hasChampion = ({ script = [] }: Wave): boolean =>
  script.some(({ enemy }) => isChampion(enemy));

const clearedTicks = (wave: Wave): number =>
  hasChampion(wave) ? WAVE.championClearedTicks : WAVE.clearedTicks;

function isTimeUp(state: RunState): boolean {
  const { goal } = modeOf(state);
  return goal.type === 'time' && state.tally.ticks >= goal.ticks;
}

function callTime(state: RunState): void {
  state.tally.outcome = 'won';
  sweepArena(state);
  endRun(state, { ...VICTORY, title: 'Time' });
}

function fightOn(state: RunState): void {
  const { lesson } = stageOf(state).wave;
  if (!state.players.some(isStanding)) {
    const { killedBy } = state.tally;
    const detail = killedBy === null ? '' : `to ${killedBy}`;
    state.tally.outcome ??= 'fell';
    return endRun(state, { kind: 'defeat', title: 'You fall', detail });
  }
  if (isTimeUp(state)) return callTime(state);
  const isDone = lesson
    ? teach(state, lesson)
    : isArenaEmpty(state) && state.wave.arrivals.length === 0;
  if (isDone) return clearWave(state);
  sendArrivals(state);
  sendWeather(state);
}

/** Leaves nothing that can hurt. */
function sweepArena({ world }: RunState): void {
  world.enemies = [];
  world.markers = [];
  world.shots = world.shots.filter((shot) => shot.side === 'player');
  world.zones = world.zones.filter((zone) => zone.type === 'player');
}

function clearWave(state: RunState): void {
  const { goal, offers } = modeOf(state);
  const { wave } = stageOf(state);
  const { number } = state.wave;
  sweepArena(state);
  reviveAll(state);
  if (!wave.lesson) payForWave(state);
  if (hasChampion(wave)) for (const player of state.players) heal(player, WAVE.championHealth);

  const isVictory = goal.type === 'waves' && number === goal.count;
  if (isVictory) state.tally.outcome = 'won';
  if (isVictory && !offers) return endRun(state, VICTORY);
  const title = wave.lesson ? 'Well done' : `Wave ${number} cleared`;
  raiseBanner(
    state,
    isVictory ? VICTORY : { kind: 'cleared', title, detail: '' },
    clearedTicks(wave),
  );
  state.wave.offersDue = offersAfterWave(state);
  enterStage(state, 'cleared');
}

function payForWave(state: RunState): void {
  const line = (row: number): Vec => ({ x: CENTRE.x, y: CENTRE.y + row * 2 });
  awardBonus(state, 'clear', 'Cleared', line(-1));
  if (state.wave.overtimeTicks <= WAVE.fastTicks) awardBonus(state, 'fast', 'Swift', line(0));
  if (state.wave.unhurt) awardBonus(state, 'unhurt', 'Unhurt', line(1));
}

function awaitPicks(state: RunState): void {
  if (isPickOpen(state)) return;
  settleOffers(state);
  // To retire is to end the run.
  if (state.wave.stage === 'choosing') offerOrMoveOn(state);
}

function offerOrMoveOn(state: RunState): void {
  const kind = state.wave.offersDue.shift();
  if (!kind) return startWave(state, state.wave.number + 1);
  makeOffers(state, kind);
  enterStage(state, 'choosing');
}

function endRun(state: RunState, banner: BannerView): void {
  raiseBanner(state, banner, WAVE.endingTicks);
  enterStage(state, 'ending');
}
