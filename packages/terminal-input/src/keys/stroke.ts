/** One thing that a finger did, as far as the terminal lets us tell. */
export interface Stroke {
  key: string;
  atMs: number;
  /**
   * `doubtful` is a byte that came just when the first repeat was due. If no repeat follows it,
   * it was a second tap after all, and a `late_press` says so.
   */
  kind: 'press' | 'repeat' | 'release' | 'doubtful' | 'late_press';
  /** Whether the terminal will report this key's release, or it has to be guessed. */
  source: 'reported' | 'guessed';
}

/** True once for each time that a key goes down. For keys that must not repeat. */
export const isPress = ({ kind }: Stroke): boolean => kind === 'press' || kind === 'late_press';

/** True at once for each press or repeat. For keys that lose nothing by repeating. */
export const isBeat = ({ kind }: Stroke): boolean => kind !== 'release' && kind !== 'late_press';
