import {
  createCodeScene,
  createConnectingScene,
  createDisconnectedScene,
  joinAgainEntry,
} from '@void-gladiator/menus/coop';
import { parseJoinLink } from '@void-gladiator/network-lan';
import type { GuestSession, GuestState, Visit } from '@void-gladiator/protocol';
import { withoutRequests } from '@void-gladiator/ui';
import type { CoopController } from '../coop-controller.ts';
import type { CoopContext, CoopFlow } from '../coop-flow.ts';
import { startGuestFlow } from '../guest-flow.ts';
import { preloadScreens } from './preload-screens.ts';
import { createReconnectPolicy } from './reconnect-policy.ts';
import type { ServingHost } from './serving-host.ts';
import { openVisitSession } from './visit-session.ts';

type Attempt =
  /** A screen is waiting for the player. */
  | { stage: 'idle' }
  | { stage: 'waiting_to_retry' }
  | { stage: 'joining'; session: GuestSession }
  | { stage: 'joined'; session: GuestSession; flow: CoopFlow };

type ClosedState = Extract<GuestState, { stage: 'closed' }>;

const OTHER_VERSION_MESSAGE = 'The host now has another version of the game. Reload the page.';

/** Keeps a guest in a browser connected to the host that served the page. */
export function createVisitController(
  firstVisit: Visit,
  host: ServingHost,
  context: CoopContext,
): CoopController {
  let visit = firstVisit;
  let attempt: Attempt = { stage: 'idle' };
  let policy = createReconnectPolicy();

  function changeVisit(change: Partial<Visit>): void {
    visit = { ...visit, ...change };
    host.saveVisit(visit);
  }

  function connect(): void {
    attempt = { stage: 'joining', session: openVisitSession(visit, changeVisit, host, context) };
  }

  function disconnect(): void {
    if (attempt.stage === 'joining') attempt.session.close();
    if (attempt.stage === 'joined') attempt.flow.close();
    attempt = { stage: 'idle' };
  }

  function join(change: Partial<Visit> = {}): void {
    changeVisit(change);
    if (visit.code === '') return askForCode(null);
    policy = createReconnectPolicy();
    context.show(createConnectingScene('Joining'));
    connect();
  }

  const askForCode = (error: string | null): void =>
    context.show(createCodeScene(error, (code) => join({ code }), parseJoinLink));

  function showFailure({ reason, goodbye }: ClosedState): void {
    if (goodbye === 'code') return askForCode(reason);
    if (goodbye === 'version') return context.show(createDisconnectedScene(OTHER_VERSION_MESSAGE));
    const joinAgain = joinAgainEntry(() => join());
    if (goodbye !== 'seats_full') return context.show(createDisconnectedScene(reason, [joinAgain]));
    const choose = withoutRequests(() => join({ spectate: true }));
    const entries = [joinAgain, { id: 'watch', label: 'Watch', choose }];
    context.show(createDisconnectedScene(reason, entries, 'No free place'));
  }

  function handleClose(state: ClosedState): void {
    const hadJoined = attempt.stage === 'joined';
    disconnect();
    if (!policy.handleClose(state.goodbye)) return showFailure(state);
    attempt = { stage: 'waiting_to_retry' };
    if (hadJoined) context.show(createConnectingScene('Reconnecting'));
  }

  function followSession(session: GuestSession): void {
    const state = session.state();
    if (state.stage === 'closed') return handleClose(state);
    if (state.stage === 'joining' || attempt.stage === 'joined') return;
    const onClosed = (): void => followSession(session);
    const flow = startGuestFlow(
      session,
      { onRefused: onClosed, onDisconnected: onClosed },
      context,
    );
    attempt = { stage: 'joined', session, flow };
    void preloadScreens(context.platform.loadReplayPlayer);
  }

  join();

  return {
    beforeTick(isWindowLargeEnough) {
      // A hidden page may be unable to keep a connection, and its player could not defend themselves.
      if (!host.isHidden()) {
        policy.tick(attempt.stage === 'joined');
        if (attempt.stage === 'waiting_to_retry' && policy.isRetryDue()) connect();
      }
      if (attempt.stage === 'joining') followSession(attempt.session);
      if (attempt.stage === 'joined') attempt.flow.beforeTick(isWindowLargeEnough);
    },
    handle(request) {
      if (request.type === 'host_game' || request.type === 'join_game') return;
      if (attempt.stage === 'joined') attempt.flow.handle(request);
    },
    leave: () => changeVisit({ hasLeft: true }),
    close: disconnect,
  };
}
