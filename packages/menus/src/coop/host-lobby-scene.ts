import type {
  ScreenBlock,
  HostSession,
  LobbyJoinInfo,
  Lobby,
  Scene,
  SceneRequest,
} from '@void-gladiator/protocol';
import {
  backAction,
  confirmAction,
  createMenu,
  createScreenScene,
  escapeBraces,
} from '@void-gladiator/ui';
import { createAddressList } from './address-list.ts';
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
  if (lobby.seats.length < 2) return 'Waiting for a guest: tell them the address and the code';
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

export function createHostLobbyScene(session: HostSession, invitation: LobbyJoinInfo): Scene {
  const addressList = createAddressList(invitation.addresses);
  const entries = (): LobbyMenuEntry[] => [...entriesOf(session), ...addressList.menuEntries()];
  const menu = createMenu(entries);
  /** The action that the player last tried, and that was refused. */
  let denied: 'start' | 'leave' | null = null;

  function start(): SceneRequest[] {
    denied = 'start';
    return whyCannotStart(session.lobby()) === null ? [{ type: 'start_match' }] : [];
  }

  /** With guests in the lobby, leaving takes two presses. */
  function leave(): SceneRequest[] {
    if (denied === 'leave' || session.lobby().seats.length < 2) return [{ type: 'show_title' }];
    denied = 'leave';
    return [];
  }

  function status(): ScreenBlock {
    if (denied === 'leave') {
      return { type: 'line', text: 'Press {dash} again to close the lobby', tone: 'danger' };
    }
    const reason = whyCannotStart(session.lobby());
    return reason === null
      ? { type: 'line', text: 'Everyone is ready. Press {special} to start', tone: 'accent' }
      : { type: 'line', text: reason, tone: denied ? 'danger' : 'plain' };
  }

  return createScreenScene({
    actions: () => [
      { key: '{left} {right}', label: 'Change' },
      confirmAction('Start', start),
      backAction('Leave', leave),
    ],
    handleOtherCommand(command) {
      if (command.type === 'step') denied = null;
      return menu.handle(command);
    },
    content: () => ({
      layout: 'page',
      title: 'Lobby',
      blocks: [
        { type: 'gap' },
        ...addressList.blocks(),
        { type: 'line', text: `Code ${escapeBraces(invitation.code)}`, tone: 'gold' },
        { type: 'gap' },
        ...rosterBlocks(session.lobby(), 0),
        { type: 'gap' },
        menu.block(),
        {
          type: 'line',
          text: entries()[menu.block().selected]?.description ?? '',
          tone: 'dim',
        },
        { type: 'gap' },
        status(),
      ],
    }),
  });
}
