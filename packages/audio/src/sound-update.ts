/** What one Frame asks of the mixer. It is plain JSON, so it can be sent to another process. */
export interface SoundUpdate {
  cues: Cue[];
  /** A key into `Sounds.music`. Absent for no music. */
  music?: string;
  /** The level of Favour, which sets the music's layers and the crowd. Absent outside the arena. */
  favour?: number;
  /** True while a fight stands still, as under a menu. The music and the crowd are then quieter. */
  isPaused?: boolean;
}

/** A request to play one sound effect now. */
export interface Cue {
  /** A kind of sound, such as `hurt`, or a kind and a variant, such as `gun:secutor`. */
  id: string;
  /** From -1 (left) to 1 (right). The default is the centre. */
  pan?: number;
  /** Scales the effect's level. The default is 1. */
  gain?: number;
}
