// The data that sound is synthesized from. `content` supplies it, and `audio` plays it.

export interface Sounds {
  /** The sound of each cue, by its id. */
  effects: Readonly<Record<string, { hz: number; ms: number; gain: number }>>;
}
