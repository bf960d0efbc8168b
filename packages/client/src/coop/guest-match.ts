import type {
  Command,
  GuestSession,
  GuestState,
  Match,
  PlayerAction,
} from '@void-gladiator/protocol';
import type { CoopContext } from './coop-flow.ts';

/** A guest sends actions without a player index, since the host knows whose connection it is. */
function actionsOf(command: Command): PlayerAction[] {
  if (command.type === 'presence') return [];
  const action: PlayerAction & { player?: number } = { ...command };
  delete action.player;
  return [action];
}

/** A match that the host simulates. It has no summary: the host sends that when the match ends. */
export interface GuestMatch extends Omit<Match, 'summary'> {
  /** `null` for a spectator. */
  seat: number | null;
  /** Call it each time that a View has arrived. */
  handleView(): void;
}

export function createGuestMatch(
  session: GuestSession,
  { options, seat, view: firstView }: Extract<GuestState, { stage: 'match' }>,
  context: CoopContext,
): GuestMatch {
  let latest = firstView;
  return {
    options,
    seat,
    handleView: context.redraw,
    advance: (commands) => session.send(commands.flatMap(actionsOf)),
    view() {
      const state = session.state();
      if (state.stage === 'match') latest = state.view;
      return latest;
    },
  };
}
