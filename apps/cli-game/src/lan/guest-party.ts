import { createGameOverScene, createRunScene } from '@void-gladiator/game-core';
import { createGuestLobbyScene } from '@void-gladiator/menus/lan';
import type { GuestSession, GuestState, RunOptions } from '@void-gladiator/protocol';
import type { World } from '../game/world.ts';
import { endingOf } from './ending.ts';
import { createGuestMatch } from './guest-bout.ts';
import type { Party } from './party.ts';

/** One of them is called, once, when the link closes. */
interface Partings {
  onRefused(reason: string): void;
  onCutOff(reason: string): void;
}

/** The host decides when a match starts and ends, so a guest's scene follows the session. */
export function createGuestParty(
  session: GuestSession,
  { onRefused, onCutOff }: Partings,
  { saves, redraw }: Pick<World, 'saves' | 'redraw'>,
): Party {
  let scene = createGuestLobbyScene(session);
  let current: { options: RunOptions; seat: number | null } | null = null;
  let wasAdmitted = false;
  let hadRoom = true;

  function isPaused(): boolean {
    const state = session.state();
    return state.stage === 'match' && state.paused;
  }
  const role = { kind: 'guest', isPaused } as const;

  function enterMatch({ options, seat, view }: Extract<GuestState, { stage: 'match' }>): void {
    current = { options, seat };
    scene = createRunScene(createGuestMatch(session, options, view), seat, role);
  }

  function leaveMatch(localPlayer: number | null): void {
    current = null;
    const result = session.result();
    if (result) saves.store.bestiary.add(result.summary.met);
    scene = result
      ? createGameOverScene({ ...endingOf(result, saves), localPlayer, role })
      : createGuestLobbyScene(session);
  }

  function follow(): void {
    const state = session.state();
    if (state.stage === 'closed') return (wasAdmitted ? onCutOff : onRefused)(state.reason);
    wasAdmitted = state.stage !== 'joining';
    if (state.stage === 'match' && state.options !== current?.options) enterMatch(state);
    if (state.stage === 'lobby' && current) leaveMatch(current.seat);
  }

  session.onView(() => {
    follow();
    redraw();
  });

  return {
    scene: () => scene,
    keepUp(hasRoom) {
      // The scene is about to stand still, and would never pass on the release of a held key.
      if (current && hadRoom && !hasRoom) session.send([{ type: 'pause' }]);
      hadRoom = hasRoom;
      follow();
    },
    carryOut({ type }) {
      if (type === 'show_lobby') scene = createGuestLobbyScene(session);
    },
    close: () => session.close(),
  };
}
