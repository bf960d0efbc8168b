import {
  hasGuests,
  type ScreenBlock,
  type HostSession,
  type LobbyJoinInfo,
  type Lobby,
  type Scene,
  type SceneRequest,
} from '@void-gladiator/protocol';
import {
  backAction,
  confirmAction,
  createMenu,
  createScreenScene,
  escapeBraces,
} from '@void-gladiator/ui';
import { createInvitation } from './invitation.ts';
import {
  difficultyEntry,
  gladiatorEntry,
  rosterBlocks,
  type LobbyMenuEntry,
} from './lobby-widgets.ts';

const namesNotReady = ({ seats }: Lobby): string[] =>
  seats
    .slice(1)
    .filter(({ ready, present }) => present && !ready)
    .map(({ name }) => name);

/** Returns `null` if the match can start. */
function whyCannotStart(lobby: Lobby): string | null {
  if (lobby.seats.length < 2) return 'Waiting for a guest';
  const names = namesNotReady(lobby);
  return names.length > 0 ? `Not ready: ${escapeBraces(names.join(', '))}` : null;
}

function entriesOf(session: HostSession): LobbyMenuEntry[] {
  const { seats, difficulty } = session.lobby();
  const { name = '', gladiator = '' } = seats[0] ?? {};
  return [
    gladiatorEntry(gladiator, (next) => session.choose({ name, gladiator: next }, difficulty)),
    difficultyEntry(difficulty, (next) => session.choose({ name, gladiator }, next)),
  ];
}

export function createHostLobbyScene(session: HostSession, joinInfo: LobbyJoinInfo): Scene {
  const invitation = createInvitation(joinInfo);
  const entries = (): LobbyMenuEntry[] => entriesOf(session);
  const menu = createMenu(entries);
  /** The action that the player last tried, and that was refused. */
  let denied: 'start' | 'leave' | null = null;

  function start(): SceneRequest[] {
    denied = 'start';
    return whyCannotStart(session.lobby()) === null ? [{ type: 'start_match' }] : [];
  }

  /** With guests or spectators in the lobby, leaving takes two presses. */
  function leave(): SceneRequest[] {
    if (denied === 'leave' || !hasGuests(session.lobby())) return [{ type: 'show_title' }];
    denied = 'leave';
    return [];
  }

  function status(): ScreenBlock {
    if (denied === 'leave') {
      return { type: 'text', text: 'Press {dash} again to close the lobby', tone: 'danger' };
    }
    const reason = whyCannotStart(session.lobby());
    if (reason !== null) return { type: 'text', text: reason, tone: denied ? 'danger' : 'plain' };
    return session.lobby().seats.every(({ present }) => present)
      ? { type: 'text', text: 'Everyone is ready. Press {special} to start', tone: 'accent' }
      : {
          type: 'text',
          text: 'Someone is away. {special} starts, and keeps their place',
          tone: 'gold',
        };
  }

  return createScreenScene({
    actions: () => [
      { key: '{left} {right}', label: 'Change' },
      ...invitation.actions,
      confirmAction('Start', start),
      backAction('Leave', leave),
    ],
    handleOtherCommand(command) {
      if (command.type === 'step') denied = null;
      return menu.handle(command);
    },
    content: () => ({
      layout: 'tall_panel',
      title: 'Lobby',
      blocks: [
        invitation.block([
          ...rosterBlocks(session.lobby(), 0),
          menu.block(),
          { type: 'text', text: entries()[menu.block().selected]?.description ?? '', tone: 'dim' },
          { type: 'gap' },
          status(),
        ]),
      ],
    }),
  });
}
