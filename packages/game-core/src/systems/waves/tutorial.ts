// Training mode, in which each wave is a lesson that ends when the player has performed an action
// often enough.
import type { TrainingLesson } from '@void-gladiator/content';
import { playerAt } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { showBanner, showMessage } from './banners-and-messages.ts';
import { isArenaEmpty } from './spawn-schedule.ts';
import { planWave } from './wave-plan.ts';

/**
 * In the "Stop" lesson, moving earns half a point, and then standing still earns the other half.
 */
const HALF_STOP = 0.5;

/**
 * Updates and shows a lesson's progress, respawns its enemies when none is left, and returns
 * whether the lesson is complete.
 */
export function updateTutorialLesson(state: RunState, lesson: TrainingLesson): boolean {
  const { wave, options, edicts } = state;
  wave.lessonProgress += progressThisTick(state, lesson);
  showBanner(state, { kind: 'enemy', title: lesson.title, detail: lesson.text });
  showMessage(
    state,
    `${Math.floor((100 * Math.min(wave.lessonProgress, lesson.count)) / lesson.count)}%`,
    2,
  );
  if (isArenaEmpty(state) && wave.spawnQueue.length === 0) {
    wave.spawnQueue = planWave(options, edicts, wave.number).spawnQueue;
  }
  return wave.lessonProgress >= lesson.count;
}

function progressThisTick({ players, effects, wave }: RunState, { goal }: TrainingLesson): number {
  const { vx, vy } = playerAt(players, 0);
  const walked = Math.sqrt(vx * vx + vy * vy);
  if (goal === 'walk') return walked;
  if (goal === 'halt') return Number.isInteger(wave.lessonProgress) === walked > 0 ? HALF_STOP : 0;
  return effects.events.some((event) => event.type === goal) ? 1 : 0;
}
