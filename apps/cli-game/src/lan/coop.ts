import { DEFAULT_RUN } from '@void-gladiator/content';
import { createCoopScene, createNoticeScene, type CoopFacts } from '@void-gladiator/menus/lan';
import { LanError, WRONG_CODE } from '@void-gladiator/network-lan';
import {
  DEFAULT_NAME,
  type PlayerSetup,
  type SceneRequest,
  type Scene,
} from '@void-gladiator/protocol';
import type { World } from '../game/world.ts';
import { call, listen, type JoinRequest } from './connect.ts';
import { createGuestParty } from './guest-party.ts';
import { createHostParty } from './host-party.ts';
import type { CoopOrder } from './order.ts';
import type { Party } from './party.ts';

type CoopRequest = Parameters<Party['carryOut']>[0] | JoinRequest | { type: 'host_game' };

/** Everything behind the title's Co-op entry. It has a socket only while it has a party. */
export interface Coop extends Omit<Party, 'carryOut'> {
  carryOut(request: Extract<SceneRequest, CoopRequest>): void;
}

const DEFAULT_PROFILE = { name: DEFAULT_NAME, address: '' };

const askingOf = ({ spectate }: { spectate: boolean }): CoopFacts['asking'] =>
  spectate ? 'watch' : 'join';

export function openCoop(order: CoopOrder, world: World): Coop {
  const { flags } = order;
  const { store } = world.saves;
  const profile = (): typeof DEFAULT_PROFILE => store.coopProfile.load() ?? DEFAULT_PROFILE;
  const typed = {
    name: flags.name ?? profile().name,
    address: order.type === 'join' ? order.address : profile().address,
    code: flags.code ?? '',
  };
  let screen = form(null, order.type === 'join' ? askingOf(order) : undefined);
  let party: Party | null = null;
  let isOpening = false;
  let isClosed = false;

  function form(notice: string | null, asking?: CoopFacts['asking']): Scene {
    const isCodeWrong = notice === WRONG_CODE;
    return createCoopScene({ ...typed, notice, isCodeWrong, asking, onName: rename });
  }

  function show(scene: Scene): void {
    party?.close();
    party = null;
    screen = scene;
  }

  const entrant = (): PlayerSetup => ({
    name: typed.name,
    gladiator: flags.gladiator ?? DEFAULT_RUN.gladiators[0] ?? '',
  });

  function rename(name: string): void {
    typed.name = name;
    store.coopProfile.save({ ...profile(), name });
  }

  async function host(onRefused: (reason: string) => void): Promise<void> {
    if (isOpening) return;
    isOpening = true;
    try {
      const hosted = await listen(entrant(), flags.difficulty ?? DEFAULT_RUN.difficulty, flags);
      const { seed = null, firstWave = DEFAULT_RUN.firstWave } = flags;
      if (isClosed || party) hosted.session.close();
      else party = createHostParty(hosted, { seed, firstWave }, world);
    } catch (error) {
      if (!(error instanceof LanError)) throw error;
      onRefused(error.message);
    } finally {
      isOpening = false;
    }
  }

  function join(request: JoinRequest, onRefused: (reason: string) => void): void {
    Object.assign(typed, { address: request.address, code: request.code });
    store.coopProfile.save({ ...profile(), address: request.address });
    const onCutOff = (reason: string): void => show(createNoticeScene('Disconnected', reason));
    party = createGuestParty(call(entrant(), request, store), { onRefused, onCutOff }, world);
  }

  if (order.type === 'host') void host(world.fail);
  else if (order.type === 'join' && flags.code !== undefined) {
    join({ ...order, type: 'join_game', code: flags.code }, world.fail);
  }

  return {
    scene: () => party?.scene() ?? screen,
    keepUp: (hasRoom) => party?.keepUp(hasRoom),
    carryOut(request) {
      switch (request.type) {
        case 'host_game':
          return void host((reason) => show(form(reason)));
        case 'join_game':
          return join(request, (reason) => show(form(reason, askingOf(request))));
        default:
          return party?.carryOut(request);
      }
    },
    close() {
      isClosed = true;
      show(screen);
    },
  };
}
