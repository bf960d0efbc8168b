import { createRunScene } from '@void-gladiator/game-core';
import { createGuestLobbyScene } from '@void-gladiator/menus/coop';
import type { GuestSession, GuestState } from '@void-gladiator/protocol';
import { createCoopGameOverScene, type CoopContext, type CoopFlow } from './coop-flow.ts';
import { createGuestMatch, type GuestMatch } from './guest-match.ts';

/** When the connection closes, one of these is called, once. */
interface CloseHandlers {
  /** The guest never reached the lobby. */
  onRefused(reason: string): void;
  onDisconnected(reason: string): void;
}

/** The host decides when a match starts and ends, so a guest's scene follows the session's state. */
export function startGuestFlow(
  session: GuestSession,
  { onRefused, onDisconnected }: CloseHandlers,
  context: CoopContext,
): CoopFlow {
  let match: GuestMatch | null = null;
  let hasJoined = false;
  let wasWindowLargeEnough = true;

  const showLobby = (): void => context.show(createGuestLobbyScene(session));

  function isPaused(): boolean {
    const state = session.state();
    return state.stage === 'match' && state.paused;
  }

  function enterMatch(state: Extract<GuestState, { stage: 'match' }>): void {
    match = createGuestMatch(session, state, context);
    context.show(createRunScene(match, state.seat, { kind: 'guest', isPaused }));
  }

  function leaveMatch(seat: number | null): void {
    match = null;
    const result = session.result();
    if (!result) return showLobby();
    context.store.bestiary.add(result.summary.met);
    context.show(createCoopGameOverScene(result, seat, context));
  }

  function followSession(): void {
    const state = session.state();
    if (state.stage === 'closed') return (hasJoined ? onDisconnected : onRefused)(state.reason);
    hasJoined = state.stage !== 'joining';
    if (state.stage === 'match' && state.options !== match?.options) enterMatch(state);
    if (state.stage === 'lobby' && match) leaveMatch(match.seat);
  }

  showLobby();
  session.onView(() => {
    followSession();
    match?.handleView();
  });

  return {
    beforeTick(isWindowLargeEnough) {
      // The scene is about to stop updating, and would miss key releases. `pause` releases every key.
      if (match && wasWindowLargeEnough && !isWindowLargeEnough) session.send([{ type: 'pause' }]);
      wasWindowLargeEnough = isWindowLargeEnough;
      followSession();
    },
    handle({ type }) {
      if (type === 'show_lobby') showLobby();
    },
    close: () => session.close(),
  };
}
