import type {
  Block,
  GuestSession,
  Lobby,
  SceneRequest,
  Scene,
  ScreenView,
  Seat,
  UiCommand,
} from '@void-gladiator/protocol';
import { asKeyPress, cancelHint, confirmHint, createMenu, isLeaving } from '@void-gladiator/ui';
import { difficultyName, gladiatorChoice, rosterBlocks, type Choice } from './lobby.ts';
import { noticeScreen } from './notice.ts';

type Wish = Pick<Seat, 'gladiator' | 'ready'>;

const JOINING: ScreenView = {
  layout: 'panel',
  title: 'Joining',
  blocks: [{ type: 'text', text: 'Calling the host…', tone: 'plain' }],
  hints: [cancelHint('Cancel')],
};

const lobbyScreen = (lobby: Lobby, seat: number | null, foot: Block[]): ScreenView => ({
  layout: 'page',
  title: 'Lobby',
  blocks: [
    { type: 'gap' },
    { type: 'line', text: `${difficultyName(lobby.difficulty)} difficulty`, tone: 'gold' },
    { type: 'gap' },
    ...rosterBlocks(lobby, seat),
    { type: 'gap' },
    ...foot,
  ],
  hints: [cancelHint('Leave')],
});

/** Also shows the wait for the host's first answer. */
export function createGuestLobbyScene(session: GuestSession): Scene {
  /** Kept here, since the lobby shows a choice only after a round trip. */
  let wish: Wish | null = null;

  function ownSeat(): Seat | null {
    const state = session.state();
    const seat = state.stage === 'lobby' ? state.lobby.seats[state.seat ?? -1] : undefined;
    return seat ? { ...seat, ...wish } : null;
  }

  function choose({ name, gladiator, ready }: Seat): void {
    wish = { gladiator, ready };
    session.choose({ name, gladiator }, ready);
  }

  const choiceFor = (seat: Seat): Choice =>
    gladiatorChoice(seat.gladiator, (gladiator) => choose({ ...seat, gladiator }));

  const menu = createMenu(() => {
    const seat = ownSeat();
    return seat ? [choiceFor(seat)] : [];
  });

  function handle(command: UiCommand): SceneRequest[] {
    if (isLeaving(command)) return [{ type: 'show_title' }];
    if (command.type !== 'confirm') return menu.handle(command);
    if (session.state().stage === 'closed') return [{ type: 'show_title' }];
    const seat = ownSeat();
    if (seat) choose({ ...seat, ready: !seat.ready });
    return [];
  }

  function seatedScreen(lobby: Lobby, index: number | null, seat: Seat): ScreenView {
    const screen = lobbyScreen(lobby, index, [
      menu.block(),
      { type: 'line', text: choiceFor(seat).about, tone: 'dim' },
      { type: 'gap' },
      seat.ready
        ? { type: 'line', text: 'Waiting for the host to start', tone: 'plain' }
        : { type: 'line', text: 'Press {special} when you are ready', tone: 'accent' },
    ]);
    const ready = confirmHint(seat.ready ? 'Not ready' : 'Ready');
    return {
      ...screen,
      hints: [{ key: '{left} {right}', label: 'Change' }, ready, ...screen.hints],
    };
  }

  function screen(): ScreenView {
    const state = session.state();
    if (state.stage === 'joining') return JOINING;
    if (state.stage === 'closed') return noticeScreen('Disconnected', state.reason);
    const seat = ownSeat();
    if (seat) return seatedScreen(state.lobby, state.seat, seat);
    const text = 'You are watching. Waiting for the host to start';
    return lobbyScreen(state.lobby, state.seat, [{ type: 'line', text, tone: 'plain' }]);
  }

  return {
    inputMode: () => 'menu',
    update: ({ ui }) => ui.map(asKeyPress).flatMap(handle),
    project: () => ({ arena: null, screen: screen() }),
  };
}
