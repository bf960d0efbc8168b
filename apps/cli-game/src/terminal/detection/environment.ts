/** A process's environment variables. An empty value counts as unset. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** What the environment says about the terminal, with the reason that `doctor` prints. */
export interface Detected<Value> {
  value: Value;
  reason: string;
}

export type Multiplexer = 'GNU screen' | 'tmux';

/**
 * Returns the multiplexer that the game runs in, if any. SSH passes on only `TERM`, and tmux may
 * set that to `screen` too. In doubt the answer is GNU screen, which can do less.
 */
export function detectMultiplexer({ STY, TMUX, TERM = '' }: Environment): Multiplexer | null {
  if (STY) return 'GNU screen';
  if (TMUX || /^tmux\b/i.test(TERM)) return 'tmux';
  return /^screen\b/i.test(TERM) ? 'GNU screen' : null;
}

export const isOverSsh = ({ SSH_CONNECTION, SSH_CLIENT, SSH_TTY }: Environment): boolean =>
  Boolean(SSH_CONNECTION || SSH_CLIENT || SSH_TTY);

/** Whether `TERM` names a terminal that cannot move its cursor, such as an editor's shell. */
export const isDumbTerminal = ({ TERM = '' }: Environment): boolean =>
  /^(dumb|unknown)\b/i.test(TERM);
