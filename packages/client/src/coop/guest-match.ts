import { createPlayerPredictor } from '@void-gladiator/game-core';
import {
  TICKS_PER_SECOND,
  type Command,
  type GuestSession,
  type GuestState,
  type Match,
  type PlayerAction,
  type View,
} from '@void-gladiator/protocol';
import { createViewPlayout, MAX_MERGED_VIEWS, type ReceivedView } from './view-playout.ts';

const STALL_MESSAGE = 'Waiting for the host…';
const STALL_TICKS = TICKS_PER_SECOND;

/** A guest sends actions without a player index, since the host knows whose connection it is. */
function actionsOf(command: Command): PlayerAction[] {
  if (command.type === 'presence') return [];
  const action: PlayerAction & { player?: number } = { ...command };
  delete action.player;
  return [action];
}

/**
 * A match that the host simulates. Its View is the host's, played out evenly, with the guest's own
 * gladiator predicted. It has no summary: the host sends that when the match ends.
 */
export interface GuestMatch extends Omit<Match, 'summary'> {
  /** Call it each time that a View has arrived. */
  handleView(): void;
  /** How far the host corrected the gladiator's predicted position on the last tick, in units. */
  lastCorrection(): number;
}

export function createGuestMatch(
  session: GuestSession,
  { options, seat, view: firstView }: Extract<GuestState, { stage: 'match' }>,
): GuestMatch {
  const receive = (view: View): ReceivedView => ({
    view,
    movement: session.movement()?.confirmed ?? null,
  });
  const playout = createViewPlayout(receive(firstView));
  const predictor = seat === null ? null : createPlayerPredictor(seat, firstView);
  let shown = firstView;
  let viewsSinceTick = 0;
  let ticksSinceView = 0;
  let lastCorrection = 0;

  function isRunning(): boolean {
    const state = session.state();
    return state.stage === 'match' && !state.paused;
  }

  /** An input stands for one of the host's ticks, and a paused host has none. */
  function sendInput(actions: readonly PlayerAction[]): void {
    if (actions.length > 0 || isRunning()) session.send(actions);
  }

  function sendAndPredict(actions: readonly PlayerAction[]): void {
    if (!predictor) return;
    const before = session.movement();
    sendInput(actions);
    const after = session.movement();
    if (before && after) lastCorrection = predictor.advance(before, after);
  }

  return {
    options,
    handleView() {
      const state = session.state();
      if (state.stage !== 'match') return;
      ticksSinceView = 0;
      playout.add(receive(state.view));
      predictor?.handleView(state.view);
      // The match gets no ticks under another screen, such as Settings, and must be current after it.
      if (++viewsSinceTick > MAX_MERGED_VIEWS) shown = { ...state.view, events: [] };
    },
    advance(commands) {
      viewsSinceTick = 0;
      sendAndPredict(commands.flatMap(actionsOf));
      const { view, movement } = playout.take();
      shown = predictor && movement ? predictor.apply(view, movement) : view;
      ticksSinceView = isRunning() ? ticksSinceView + 1 : 0;
      if (ticksSinceView > STALL_TICKS)
        shown = { ...shown, hud: { ...shown.hud, message: STALL_MESSAGE } };
    },
    view: () => shown,
    lastCorrection: () => lastCorrection,
  };
}
