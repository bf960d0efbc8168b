import type { Lesson } from '@void-gladiator/content';
import { playerAt } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { isArenaEmpty } from './arrivals.ts';
import { raiseBanner, say } from './notices.ts';
import { planWave } from './wave-plan.ts';

/** A halt is half done by moving, and finished by standing still. */
const HALF = 0.5;

/** Shows a lesson, keeps its sparring partners coming, and says whether it has been learned. */
export function teach(state: RunState, lesson: Lesson): boolean {
  const { wave, options, edicts } = state;
  wave.progress += progressOf(state, lesson);
  raiseBanner(state, { kind: 'enemy', title: lesson.title, detail: lesson.text });
  say(state, `${Math.floor((100 * Math.min(wave.progress, lesson.count)) / lesson.count)}%`, 2);
  if (isArenaEmpty(state) && wave.arrivals.length === 0) {
    wave.arrivals = planWave(options, edicts, wave.number).arrivals;
  }
  return wave.progress >= lesson.count;
}

function progressOf({ players, effects, wave }: RunState, { goal }: Lesson): number {
  const { vx, vy } = playerAt(players, 0);
  const walked = Math.sqrt(vx * vx + vy * vy);
  if (goal === 'walk') return walked;
  if (goal === 'halt') return Number.isInteger(wave.progress) === walked > 0 ? HALF : 0;
  return effects.events.some((event) => event.type === goal) ? 1 : 0;
}
