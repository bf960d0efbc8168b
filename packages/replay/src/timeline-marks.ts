import type { View } from '@void-gladiator/protocol';

/** A mark on the replay viewer's timeline, where a wave begins or a gladiator is hit. */
export interface TimelineMark {
  kind: 'wave' | 'hit';
  /** The index of the marked frame. */
  index: number;
  wave: number;
}

/** Returns the marks of one frame. `previousWave` is `null` for the first frame. */
export function findTimelineMarks(
  view: View,
  index: number,
  previousWave: number | null,
): TimelineMark[] {
  const { wave } = view.hud;
  const marks: TimelineMark[] = [];
  if (wave !== previousWave) marks.push({ kind: 'wave', index, wave });
  if (view.events.some(({ type }) => type === 'hurt')) marks.push({ kind: 'hit', index, wave });
  return marks;
}
