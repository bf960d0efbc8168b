import type {
  PlayerAction,
  Match,
  Command,
  GuestSession,
  RunOptions,
  View,
} from '@void-gladiator/protocol';

/** The host knows whose it is. */
function actionsOf(command: Command): PlayerAction[] {
  if (command.type === 'presence') return [];
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- named only to be left out.
  const { player, ...action } = command;
  return [action];
}

/** A match that is simulated elsewhere. Its summary comes from the host, when it ends. */
export function createGuestMatch(
  session: GuestSession,
  options: RunOptions,
  first: View,
): Omit<Match, 'summary'> {
  let latest = first;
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
