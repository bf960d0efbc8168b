// What a host and its guests say to each other, one message a line.
import type { Action } from './command.ts';
import type { Looks } from './looks.ts';
import type { RunOptions, RunSummary } from './run.ts';
import type { View } from './view.ts';

export type GuestMessage =
  | { type: 'join'; protocolVersion: number; code: string; name: string; gladiator: string }
  /** Actions name no player: the host knows whose link they came by. */
  | { type: 'input_batch'; actions: Action[] };

export type HostMessage =
  | { type: 'start_match'; options: RunOptions; player: number; looks: Looks }
  | { type: 'state_snapshot'; view: View }
  | { type: 'state_delta'; tick: number; changes: Partial<View> }
  | { type: 'match_end'; summary: RunSummary };
