import type {
  Block,
  HostSession,
  Invitation,
  Lobby,
  SceneRequest,
  Scene,
  UiCommand,
} from '@void-gladiator/protocol';
import {
  asKeyPress,
  cancelHint,
  confirmHint,
  createMenu,
  isLeaving,
  escapeBraces,
} from '@void-gladiator/ui';
import { difficultyChoice, gladiatorChoice, rosterBlocks, type Choice } from './lobby.ts';

/** More would not fit the smallest window. */
const MAX_ADDRESSES = 3;

const unready = ({ seats }: Lobby): string[] =>
  seats
    .slice(1)
    .filter(({ ready, present }) => present && !ready)
    .map(({ name }) => name);

/** Why the match cannot start, if it cannot. */
function obstacleIn(lobby: Lobby): string | null {
  if (lobby.seats.length < 2) return 'Waiting for a guest: tell them the address and the code';
  const names = unready(lobby);
  return names.length > 0 ? `Not ready: ${escapeBraces(names.join(', '))}` : null;
}

function invitationBlocks({ addresses, code }: Invitation): Block[] {
  const lines = addresses.slice(0, MAX_ADDRESSES).map((address, index): Block => {
    return { type: 'line', text: `${index === 0 ? 'Address' : 'or'} ${address}`, tone: 'strong' };
  });
  return [...lines, { type: 'line', text: `Code ${escapeBraces(code)}`, tone: 'gold' }];
}

function choicesOf(session: HostSession): Choice[] {
  const { seats, difficulty } = session.lobby();
  const { name = '', gladiator = '' } = seats[0] ?? {};
  return [
    gladiatorChoice(gladiator, (next) => session.choose({ name, gladiator: next }, difficulty)),
    difficultyChoice(difficulty, (next) => session.choose({ name, gladiator }, next)),
  ];
}

export function createHostLobbyScene(session: HostSession, invitation: Invitation): Scene {
  const menu = createMenu(() => choicesOf(session));
  /** What the last key asked for and did not get. */
  let denied: 'start' | 'leave' | null = null;

  function handle(command: UiCommand): SceneRequest[] {
    const lobby = session.lobby();
    if (isLeaving(command)) {
      if (denied === 'leave' || lobby.seats.length < 2) return [{ type: 'show_title' }];
      denied = 'leave';
      return [];
    }
    if (command.type === 'step') denied = null;
    if (command.type !== 'confirm') return menu.handle(command);
    denied = 'start';
    return obstacleIn(lobby) === null ? [{ type: 'start_match' }] : [];
  }

  function status(): Block {
    if (denied === 'leave') {
      return { type: 'line', text: 'Press {dash} again to close the lobby', tone: 'danger' };
    }
    const obstacle = obstacleIn(session.lobby());
    return obstacle === null
      ? { type: 'line', text: 'Everyone is ready. Press {special} to start', tone: 'accent' }
      : { type: 'line', text: obstacle, tone: denied ? 'danger' : 'plain' };
  }

  return {
    inputMode: () => 'menu',
    update: ({ ui }) => ui.map(asKeyPress).flatMap(handle),
    project: () => ({
      arena: null,
      screen: {
        layout: 'page',
        title: 'Lobby',
        blocks: [
          { type: 'gap' },
          ...invitationBlocks(invitation),
          { type: 'gap' },
          ...rosterBlocks(session.lobby(), 0),
          { type: 'gap' },
          menu.block(),
          {
            type: 'line',
            text: choicesOf(session)[menu.block().selected]?.about ?? '',
            tone: 'dim',
          },
          { type: 'gap' },
          status(),
        ],
        hints: [
          { key: '{left} {right}', label: 'Change' },
          confirmHint('Start'),
          cancelHint('Leave'),
        ],
      },
    }),
  };
}
