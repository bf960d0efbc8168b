// Moves a wave through its stages: fighting, cleared, choosing cards if any are due, and then the
// next wave or the end of the run.
import { isEliteOrBoss, WAVE, type WaveContents } from '@void-gladiator/content';
import type { BannerView } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import { gameModeOf, currentWaveSpec } from '../../state/mode-and-wave.ts';
import { isAliveAndPresent } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { awardBonus } from '../combat/score.ts';
import { healPlayer } from '../combat/effects.ts';
import { ARENA_CENTRE } from '../physics/geometry.ts';
import { payForWave } from '../player/coins.ts';
import { reviveAllPlayers } from '../player/revival.ts';
import { showBanner } from './banners-and-messages.ts';
import {
  isWaitingForPicks,
  openOffers,
  offerKindsAfterWave,
  resolveUnansweredOffers,
} from '../picks/card-offers.ts';
import { addModifierThreats } from './modifier-threats.ts';
import { isArenaEmpty, runSpawnSchedule } from './spawn-schedule.ts';
import { addTimedHazards } from './timed-hazards.ts';
import { updateTutorialLesson } from './tutorial.ts';
import { setWaveStage, startWave } from './wave-start.ts';

const VICTORY_BANNER: BannerView = {
  kind: 'victory',
  title: 'Victory',
  detail: 'The crowd is yours',
};

export function updateWave(state: RunState): void {
  const { wave, tally } = state;
  wave.stageTicks++;
  if (wave.stage === 'fighting' || wave.stage === 'cleared') tally.ticks++;
  switch (wave.stage) {
    case 'fighting':
      return updateFighting(state);
    case 'cleared':
      if (isTimeUp(state)) winOnTime(state);
      else if (wave.stageTicks >= clearedTicks(currentWaveSpec(state).wave))
        openNextOfferOrWave(state);
      return;
    case 'choosing':
      return updateChoosing(state);
    case 'ending':
      if (wave.stageTicks >= WAVE.endingTicks) setWaveStage(state, 'over');
      return;
    case 'over':
      return;
  }
}

const hasEliteOrBoss = ({ script = [] }: WaveContents): boolean =>
  script.some(({ enemy }) => isEliteOrBoss(enemy));

const clearedTicks = (wave: WaveContents): number =>
  hasEliteOrBoss(wave) ? WAVE.eliteOrBossClearedTicks : WAVE.clearedTicks;

function isTimeUp(state: RunState): boolean {
  const { goal } = gameModeOf(state);
  return goal.type === 'time' && state.tally.ticks >= goal.ticks;
}

function winOnTime(state: RunState): void {
  state.tally.outcome = 'won';
  removeThreats(state);
  endRun(state, { ...VICTORY_BANNER, title: 'Time' });
}

function updateFighting(state: RunState): void {
  const { lesson } = currentWaveSpec(state).wave;
  if (!state.players.some(isAliveAndPresent)) {
    const { killedBy } = state.tally;
    const detail = killedBy === null ? '' : `to ${killedBy}`;
    state.tally.outcome ??= 'fell';
    return endRun(state, { kind: 'defeat', title: 'You fall', detail });
  }
  if (isTimeUp(state)) return winOnTime(state);
  const isDone = lesson
    ? updateTutorialLesson(state, lesson)
    : isArenaEmpty(state) && state.wave.spawnQueue.length === 0;
  if (isDone) return clearWave(state);
  runSpawnSchedule(state);
  addTimedHazards(state);
  addModifierThreats(state);
}

/** Removes all enemies, spawn markers, enemy shots, warnings and hazards. */
function removeThreats({ world }: RunState): void {
  world.enemies = [];
  world.markers = [];
  world.shots = world.shots.filter((shot) => shot.side === 'player');
  world.zones = world.zones.filter((zone) => zone.type === 'player');
}

function clearWave(state: RunState): void {
  const { goal, offers } = gameModeOf(state);
  const { wave } = currentWaveSpec(state);
  const { number } = state.wave;
  removeThreats(state);
  reviveAllPlayers(state);
  if (!wave.lesson) awardWaveBonuses(state);
  if (offers) payForWave(state);
  if (hasEliteOrBoss(wave))
    for (const player of state.players) healPlayer(player, WAVE.eliteOrBossHealing);

  const isVictory = goal.type === 'waves' && number === goal.count;
  if (isVictory) state.tally.outcome = 'won';
  if (isVictory && !offers) return endRun(state, VICTORY_BANNER);
  const title = wave.lesson ? 'Well done' : `Wave ${number} cleared`;
  showBanner(
    state,
    isVictory ? VICTORY_BANNER : { kind: 'cleared', title, detail: '' },
    clearedTicks(wave),
  );
  state.wave.offersDue = offerKindsAfterWave(state);
  setWaveStage(state, 'cleared');
}

function awardWaveBonuses(state: RunState): void {
  const labelPoint = (row: number): Vec => ({ x: ARENA_CENTRE.x, y: ARENA_CENTRE.y + row * 2 });
  awardBonus(state, 'clear', 'Cleared', labelPoint(-1));
  if (state.wave.overtimeTicks <= WAVE.fastTicks) awardBonus(state, 'fast', 'Swift', labelPoint(0));
  if (state.wave.unhurt) awardBonus(state, 'unhurt', 'Unhurt', labelPoint(1));
}

function updateChoosing(state: RunState): void {
  if (isWaitingForPicks(state)) return;
  resolveUnansweredOffers(state);
  // Choosing "Retire" has already ended the run, and changed the stage.
  if (state.wave.stage === 'choosing') openNextOfferOrWave(state);
}

function openNextOfferOrWave(state: RunState): void {
  const kind = state.wave.offersDue.shift();
  if (!kind) return startWave(state, state.wave.number + (state.wave.isUnfought ? 0 : 1));
  openOffers(state, kind);
  setWaveStage(state, 'choosing');
}

function endRun(state: RunState, banner: BannerView): void {
  showBanner(state, banner, WAVE.endingTicks);
  setWaveStage(state, 'ending');
}
