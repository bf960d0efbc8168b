import { DEFAULT_RUN } from '@void-gladiator/content';
import {
  createCoopMenuScene,
  createDisconnectedScene,
  joinAgainEntry,
  type JoinStart,
} from '@void-gladiator/menus/coop';
import { HostingError, parseJoinLink, WRONG_CODE_MESSAGE } from '@void-gladiator/network-lan';
import type { CoopProfile } from '@void-gladiator/persistence';
import {
  DEFAULT_PLAYER_NAME,
  type CoopRequest,
  type NearbyGame,
  type NearbySearch,
  type PlayerSetup,
  type Scene,
} from '@void-gladiator/protocol';
import { savePlayerName } from '../exports/player-name.ts';
import { connectToHost, startHosting, type JoinRequest } from './connect.ts';
import type { CoopContext, CoopFlow, CoopFlowRequest } from './coop-flow.ts';
import type { CoopStart } from './coop-options.ts';
import { startGuestFlow } from './guest-flow.ts';
import { startHostFlow } from './host-flow.ts';
import { announceNearby, searchNearby } from './nearby-games.ts';

/** Runs co-op: shows its menu, starts hosting or joining, and then hands over to that side's flow. */
export interface CoopController extends Omit<CoopFlow, 'handle'> {
  handle(request: CoopRequest | CoopFlowRequest): void;
  /** Called before `close` when the player leaves co-op, and not when the program ends. */
  leave?(): void;
}

const DEFAULT_PROFILE: CoopProfile = { name: DEFAULT_PLAYER_NAME, address: '' };

const roleOf = ({ spectate }: { spectate: boolean }): JoinStart['role'] =>
  spectate ? 'watch' : 'join';

/** The address and the code that the program was started with. `--code` overrides a link's code. */
function readGivenTarget(start: CoopStart): { address?: string; code?: string } {
  const address = start.type === 'join' ? start.address : undefined;
  const link = parseJoinLink(address ?? '');
  return { address: link?.address ?? address, code: start.options.code ?? link?.code };
}

export function createCoopController(start: CoopStart, context: CoopContext): CoopController {
  const { options } = start;
  const { platform, store } = context;
  const profile = (): CoopProfile => store.coopProfile.load() ?? DEFAULT_PROFILE;
  const given = readGivenTarget(start);
  const typed = {
    name: options.name ?? profile().name,
    address: given.address ?? profile().address,
    code: given.code ?? '',
  };
  /** The host's or guest's side of the game, or `null` while no connection is open. */
  let flow: CoopFlow | null = null;
  /** The menu's latest search for nearby games. */
  let search: NearbySearch | null = null;
  /** The listed game that was last tried. It outlasts the search, which ends with the first try. */
  let pickedGame: NearbyGame | undefined;
  let isStartingToHost = false;
  let isClosed = false;

  function stopSearch(): void {
    search?.close();
    search = null;
  }

  function disconnect(): void {
    flow?.close();
    flow = null;
  }

  function showOffline(scene: Scene): void {
    disconnect();
    context.show(scene);
  }

  function showMenu(error: string | null, startWith?: JoinStart): void {
    const isCodeWrong = error === WRONG_CODE_MESSAGE;
    showOffline(
      createCoopMenuScene({
        ...typed,
        error,
        isCodeWrong,
        startWith,
        startSearch: () => (search = searchNearby(platform)),
        parseLink: parseJoinLink,
        onRename,
      }),
    );
  }

  function onRename(name: string): void {
    typed.name = name;
    savePlayerName(store, name);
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
      if (isClosed || flow) return game.session.close();
      stopSearch();
      flow = startHostFlow(announceNearby(game, platform), options, context);
    } catch (error) {
      if (!(error instanceof HostingError)) throw error;
      if (!isClosed) onError(error.message);
    } finally {
      isStartingToHost = false;
    }
  }

  function join(request: JoinRequest, onRefused: (reason: string) => void): void {
    stopSearch();
    Object.assign(typed, { address: request.address, code: request.code });
    store.coopProfile.save({ ...profile(), address: request.address });
    const joinAgain = joinAgainEntry(() => joinFromMenu(request));
    const onDisconnected = (reason: string): void =>
      showOffline(createDisconnectedScene(reason, [joinAgain]));
    flow = startGuestFlow(
      connectToHost(player(), request, context),
      { onRefused, onDisconnected },
      context,
    );
  }

  /** After a refusal, the player is back at the form for that game. */
  function joinFromMenu(request: JoinRequest): void {
    const role = roleOf(request);
    const game = [...(search?.games() ?? []), pickedGame].find(
      (each) => each?.address === request.address,
    );
    pickedGame = game;
    const form: JoinStart = game ? { role, step: 'code', game } : { role, step: 'address' };
    join(request, (reason) => showMenu(reason, form));
  }

  // If the program was started to host or join, a failure to do so ends it.
  if (start.type === 'join') {
    const { address, code } = given;
    showMenu(null, { role: roleOf(start), step: address === undefined ? 'list' : 'address' });
    if (address !== undefined && code !== undefined)
      join({ type: 'join_game', address, code, spectate: start.spectate }, platform.quit);
  } else {
    showMenu(null);
    if (start.type === 'host') void host(platform.quit);
  }

  return {
    beforeTick: (isWindowLargeEnough) => flow?.beforeTick(isWindowLargeEnough),
    handle(request) {
      switch (request.type) {
        case 'host_game':
          return void host(showMenu);
        case 'join_game':
          return joinFromMenu(request);
        default:
          return flow?.handle(request);
      }
    },
    close() {
      isClosed = true;
      stopSearch();
      disconnect();
    },
  };
}
