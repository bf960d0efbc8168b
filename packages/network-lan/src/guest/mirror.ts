// A guest's copy of the host's game, built from the host's messages.
import {
  createViewDecoder,
  type GuestState,
  type Lobby,
  type MatchResult,
  type RunOptions,
  type View,
} from '@void-gladiator/protocol';
import type { HostMessage } from '@void-gladiator/protocol/wire';

export type News = Exclude<HostMessage, { type: 'welcome' | 'goodbye' | 'beat' }>;

interface Match {
  options: RunOptions;
  decoder: ReturnType<typeof createViewDecoder>;
  view: View | null;
  paused: boolean;
}

export interface Mirror {
  state(): GuestState;
  result(): MatchResult | null;
  /** Returns the View that it brought, if any. Throws a RangeError if it makes no sense here. */
  apply(news: News): View | null;
}

function refuse(reason: string): never {
  throw new RangeError(reason);
}

export function createMirror(): Mirror {
  let state: GuestState = { stage: 'joining' };
  let result: MatchResult | null = null;
  let place: { lobby: Lobby; seat: number | null } | null = null;
  let match: Match | null = null;

  const running = (): Match => match ?? refuse('No match has started.');

  function take(news: News): void {
    switch (news.type) {
      case 'lobby':
        place = { lobby: news.lobby, seat: news.seat };
        break;
      case 'start_match':
        if (match) refuse('A match is already running.');
        match = { options: news.options, decoder: createViewDecoder(), view: null, paused: false };
        result = null;
        break;
      case 'state_snapshot':
        running().view = running().decoder.snapshot(news.view);
        break;
      case 'state_delta':
        running().view = running().decoder.delta(news.view);
        break;
      case 'pause':
        running().paused = news.paused;
        break;
      case 'match_end': {
        const { options, view } = running();
        result = view && { options, view, summary: news.summary };
        match = null;
        break;
      }
    }
  }

  function project(): GuestState {
    if (!place) return match?.view ? refuse('A View came before the lobby.') : state;
    const seats = place.lobby.seats.length;
    if ((place.seat ?? 0) >= seats) refuse('The seat is not in the lobby.');
    if (!match) return { stage: 'lobby', ...place };
    // The stage changes with the first View, so one who joins in mid-match sees no lobby.
    const { options, view, paused } = match;
    if (!view) return state;
    if (view.players.length !== seats) refuse('The players are not those of the lobby.');
    return { stage: 'match', ...place, options, view, paused };
  }

  return {
    state: () => state,
    result: () => result,
    apply(news) {
      const before = match?.view;
      take(news);
      state = project();
      return match && match.view !== before ? match.view : null;
    },
  };
}
