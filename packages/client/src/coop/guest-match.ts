import type {
  Command,
  GuestSession,
  Match,
  PlayerAction,
  RunOptions,
  View,
} from '@void-gladiator/protocol';

/** A guest sends actions without a player index, since the host knows whose connection it is. */
function actionsOf(command: Command): PlayerAction[] {
  if (command.type === 'presence') return [];
  const action: PlayerAction & { player?: number } = { ...command };
  delete action.player;
  return [action];
}

/** A match that the host simulates. It has no summary: the host sends that when the match ends. */
export function createGuestMatch(
  session: GuestSession,
  options: RunOptions,
  firstView: View,
): Omit<Match, 'summary'> {
  let latest = firstView;
  return {
    options,
    advance: (commands) => session.send(commands.flatMap(actionsOf)),
    view() {
      const state = session.state();
      if (state.stage === 'match') latest = state.view;
      return latest;
    },
  };
}
