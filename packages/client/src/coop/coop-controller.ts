import { DEFAULT_RUN } from '@void-gladiator/content';
import {
  createCoopMenuScene,
  createDisconnectedScene,
  type CoopMenuOptions,
} from '@void-gladiator/menus/coop';
import { HostingError, WRONG_CODE_MESSAGE } from '@void-gladiator/network-lan';
import type { CoopProfile } from '@void-gladiator/persistence';
import {
  DEFAULT_PLAYER_NAME,
  type CoopRequest,
  type PlayerSetup,
  type Scene,
} from '@void-gladiator/protocol';
import { connectToHost, startHosting, type JoinRequest } from './connect.ts';
import type { CoopContext, CoopFlow, CoopFlowRequest } from './coop-flow.ts';
import type { CoopStart } from './coop-options.ts';
import { startGuestFlow } from './guest-flow.ts';
import { startHostFlow } from './host-flow.ts';

/** Runs co-op: shows its menu, starts hosting or joining, and then hands over to that side's flow. */
export interface CoopController extends Omit<CoopFlow, 'handle'> {
  handle(request: CoopRequest | CoopFlowRequest): void;
  /** Called before `close` when the player leaves co-op, and not when the program ends. */
  leave?(): void;
}

const DEFAULT_PROFILE: CoopProfile = { name: DEFAULT_PLAYER_NAME, address: '' };

const formFor = ({ spectate }: { spectate: boolean }): CoopMenuOptions['startWith'] =>
  spectate ? 'watch' : 'join';

export function createCoopController(start: CoopStart, context: CoopContext): CoopController {
  const { options } = start;
  const { platform, store } = context;
  const profile = (): CoopProfile => store.coopProfile.load() ?? DEFAULT_PROFILE;
  const typed = {
    name: options.name ?? profile().name,
    address: start.type === 'join' ? start.address : profile().address,
    code: options.code ?? '',
  };
  /** The host's or guest's side of the game, or `null` while no connection is open. */
  let flow: CoopFlow | null = null;
  let isStartingToHost = false;
  let isClosed = false;

  function disconnect(): void {
    flow?.close();
    flow = null;
  }

  function showOffline(scene: Scene): void {
    disconnect();
    context.show(scene);
  }

  function showMenu(error: string | null, startWith?: CoopMenuOptions['startWith']): void {
    const isCodeWrong = error === WRONG_CODE_MESSAGE;
    showOffline(createCoopMenuScene({ ...typed, error, isCodeWrong, startWith, onRename }));
  }

  function onRename(name: string): void {
    typed.name = name;
    store.coopProfile.save({ ...profile(), name });
  }

  const player = (): PlayerSetup => ({
    name: typed.name,
    gladiator: options.gladiator ?? DEFAULT_RUN.gladiators[0] ?? '',
  });

  async function host(onError: (message: string) => void): Promise<void> {
    if (isStartingToHost) return;
    isStartingToHost = true;
    try {
      const game = await startHosting(player(), options, context);
      if (isClosed || flow) game.session.close();
      else flow = startHostFlow(game, options, context);
    } catch (error) {
      if (!(error instanceof HostingError)) throw error;
      if (!isClosed) onError(error.message);
    } finally {
      isStartingToHost = false;
    }
  }

  function join(request: JoinRequest, onRefused: (reason: string) => void): void {
    Object.assign(typed, { address: request.address, code: request.code });
    store.coopProfile.save({ ...profile(), address: request.address });
    const onDisconnected = (reason: string): void => showOffline(createDisconnectedScene(reason));
    flow = startGuestFlow(
      connectToHost(player(), request, context),
      { onRefused, onDisconnected },
      context,
    );
  }

  // If the program was started to host or join, a failure to do so ends it.
  showMenu(null, start.type === 'join' ? formFor(start) : undefined);
  if (start.type === 'host') void host(platform.quit);
  else if (start.type === 'join' && options.code !== undefined) {
    join({ ...start, type: 'join_game', code: options.code }, platform.quit);
  }

  return {
    beforeTick: (isWindowLargeEnough) => flow?.beforeTick(isWindowLargeEnough),
    handle(request) {
      switch (request.type) {
        case 'host_game':
          return void host(showMenu);
        case 'join_game':
          return join(request, (reason) => showMenu(reason, formFor(request)));
        default:
          return flow?.handle(request);
      }
    },
    close() {
      isClosed = true;
      disconnect();
    },
  };
}
