import type { View } from '@void-gladiator/protocol';

/** A place on the timeline: a wave begins, or a gladiator is hit. */
export interface Mark {
  kind: 'wave' | 'hit';
  /** The frame, for `viewAt`. */
  index: number;
  wave: number;
}

export function marksOf(view: View, index: number, waveBefore: number | null): Mark[] {
  const { wave } = view.hud;
  const marks: Mark[] = [];
  if (wave !== waveBefore) marks.push({ kind: 'wave', index, wave });
  if (view.events.some(({ type }) => type === 'hurt')) marks.push({ kind: 'hit', index, wave });
  return marks;
}
