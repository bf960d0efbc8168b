import type {
  ScreenBlock,
  GuestSession,
  Lobby,
  Scene,
  ScreenView,
  LobbySeat,
} from '@void-gladiator/protocol';
import {
  backAction,
  confirmAction,
  createMenu,
  createScreenScene,
  withoutRequests,
  type ActionsAndHints,
} from '@void-gladiator/ui';
import {
  connectingContent,
  DISCONNECTED_ACTIONS,
  disconnectedContent,
  showTitle,
} from './disconnected-scene.ts';
import {
  difficultyName,
  gladiatorEntry,
  rosterBlocks,
  type LobbyMenuEntry,
} from './lobby-widgets.ts';

type Content = Omit<ScreenView, 'hints'>;

const SPECTATOR_STATUS: ScreenBlock[] = [
  { type: 'line', text: 'You are watching. Waiting for the host to start', tone: 'plain' },
];

const lobbyContent = (lobby: Lobby, seatIndex: number | null, footer: ScreenBlock[]): Content => ({
  layout: 'page',
  title: 'Lobby',
  blocks: [
    { type: 'gap' },
    { type: 'line', text: `${difficultyName(lobby.difficulty)} difficulty`, tone: 'gold' },
    { type: 'gap' },
    ...rosterBlocks(lobby, seatIndex),
    { type: 'gap' },
    ...footer,
  ],
});

/** The lobby as a guest or spectator sees it, and the wait for the host's first reply. */
export function createGuestLobbyScene(session: GuestSession): Scene {
  /** The host's lobby shows a choice only after a round trip, so the latest is kept here too. */
  let chosen: Pick<LobbySeat, 'gladiator' | 'ready'> | null = null;

  function ownSeat(): LobbySeat | null {
    const state = session.state();
    const seat = state.stage === 'lobby' ? state.lobby.seats[state.seat ?? -1] : undefined;
    return seat ? { ...seat, ...chosen } : null;
  }

  function choose({ name, gladiator, ready }: LobbySeat): void {
    chosen = { gladiator, ready };
    session.choose({ name, gladiator }, ready);
  }

  const entryFor = (seat: LobbySeat): LobbyMenuEntry =>
    gladiatorEntry(seat.gladiator, (gladiator) => choose({ ...seat, gladiator }));

  const menu = createMenu(() => {
    const seat = ownSeat();
    return seat ? [entryFor(seat)] : [];
  });

  function actions(): ActionsAndHints {
    const { stage } = session.state();
    if (stage === 'joining') return [backAction('Cancel', showTitle)];
    if (stage === 'closed') return DISCONNECTED_ACTIONS;
    const seat = ownSeat();
    const leave = backAction('Leave', showTitle);
    if (!seat) return [leave];
    const toggleReady = withoutRequests(() => choose({ ...seat, ready: !seat.ready }));
    return [
      { key: '{left} {right}', label: 'Change' },
      confirmAction(seat.ready ? 'Not ready' : 'Ready', toggleReady),
      leave,
    ];
  }

  const playerFooter = (seat: LobbySeat): ScreenBlock[] => [
    menu.block(),
    { type: 'line', text: entryFor(seat).description, tone: 'dim' },
    { type: 'gap' },
    seat.ready
      ? { type: 'line', text: 'Waiting for the host to start', tone: 'plain' }
      : { type: 'line', text: 'Press {special} when you are ready', tone: 'accent' },
  ];

  function content(): Content {
    const state = session.state();
    if (state.stage === 'joining') return connectingContent('Joining');
    if (state.stage === 'closed') return disconnectedContent(state.reason);
    const seat = ownSeat();
    if (seat === null || state.seat === null)
      return lobbyContent(state.lobby, null, SPECTATOR_STATUS);
    const seats = state.lobby.seats.with(state.seat, seat);
    return lobbyContent({ ...state.lobby, seats }, state.seat, playerFooter(seat));
  }

  return createScreenScene({ actions, handleOtherCommand: menu.handle, content });
}
