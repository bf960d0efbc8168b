import { createRunScene } from '@void-gladiator/game-core';
import type { ConnectionStatus, CoopGameOverData } from '@void-gladiator/game-core/coop';
import { createGuestLobbyScene } from '@void-gladiator/menus/coop';
import type { GuestResult, GuestSession, GuestState } from '@void-gladiator/protocol';
import { getMatchId } from './after-match/match-id.ts';
import { recordMatch } from './after-match/record-match.ts';
import { receiveReplay, type IncomingReplay } from './after-match/replay-copy.ts';
import { showResults } from './after-match/show-results.ts';
import type { CoopContext, CoopFlow } from './coop-flow.ts';
import { createGuestMatch, type GuestMatch } from './guest-match.ts';

/**
 * When the connection closes, one of these is called, once. While a match's results or its
 * replay are showing, the call waits until the guest leaves them.
 */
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
  let storedResult: GuestResult | null = null;
  let incomingReplay: IncomingReplay | null = null;
  let isShowingResults = false;
  let hasJoined = false;
  let isClosed = false;
  let wasWindowLargeEnough = true;

  function showLobby(): void {
    isShowingResults = false;
    context.show(createGuestLobbyScene(session));
  }

  function connectionStatus(): ConnectionStatus {
    const state = session.state();
    if (state.stage !== 'closed') return 'open';
    return state.goodbye === 'closed' ? 'host_left' : 'lost';
  }

  function isPaused(): boolean {
    const state = session.state();
    return state.stage === 'match' && state.paused;
  }

  function enterMatch(state: Extract<GuestState, { stage: 'match' }>): void {
    isShowingResults = false;
    match = createGuestMatch(session, state);
    context.show(createRunScene(match, state.seat, { kind: 'guest', isPaused }));
  }

  /** Stores what has come of a finished match. Returns the result if it has only now arrived. */
  function storeEnding(): CoopGameOverData | null {
    const result = session.result();
    let recorded: CoopGameOverData | null = null;
    if (result && result !== storedResult) {
      storedResult = result;
      recorded = recordMatch(result, { seat: result.seat, replayId: getMatchId(result) }, context);
      incomingReplay = receiveReplay(session, result, context);
      match = null;
    }
    incomingReplay?.update();
    return recorded;
  }

  function reportClose(reason: string): void {
    isClosed = true;
    (hasJoined ? onDisconnected : onRefused)(reason);
  }

  function followSession(): void {
    if (isClosed) return;
    const result = storeEnding();
    if (result && incomingReplay) {
      isShowingResults = true;
      showResults(result, incomingReplay, context, { connectionStatus });
    }
    const state = session.state();
    if (state.stage === 'closed') {
      if (!isShowingResults) reportClose(state.reason);
      return;
    }
    hasJoined = state.stage !== 'joining';
    if (state.stage === 'match' && state.options !== match?.options) enterMatch(state);
    // A match that the guest saw has a result, unless another has started and ended since.
    if (state.stage === 'lobby' && match) {
      match = null;
      showLobby();
    }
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
      if (type !== 'show_lobby') return;
      showLobby();
      followSession();
    },
    close() {
      isClosed = true;
      session.close();
      storeEnding();
    },
  };
}
