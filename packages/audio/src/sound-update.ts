/** What one Frame asks of the mixer. It is plain JSON, so it can be sent to another process. */
export interface SoundUpdate {
  cues: Cue[];
}

/** A request to play one sound effect now. */
export interface Cue {
  id: string;
}
