import { DEFAULT_PLAYER_NAME, MAX_PLAYERS, type NearbyGameState } from '@void-gladiator/protocol';
import type { HostedGame } from '../host/host-game.ts';
import type { LanPlatform } from '../lan-platform.ts';
import { parseAddress } from '../network/address.ts';
import { startRepeatingTimer } from '../repeating-timer.ts';
import { writeAnnouncement } from './announcement.ts';
import { createChannelSet } from './channel-set.ts';
import type { AnnouncedService, Discovery } from './discovery.ts';
import { DISCOVERY_LIMITS } from './limits.ts';

const ID_LENGTH = 12;

/**
 * Announces a game at each address that it listens on, apart from loopback, until its session is
 * closed. Use the returned game in place of the given one, so that the announcement follows it.
 */
export function announceGame(
  game: HostedGame,
  rulesId: string,
  platform: Omit<LanPlatform, 'network'> & { discovery: Discovery },
): HostedGame {
  const { session, invitation, port } = game;
  const { discovery, clock } = platform;
  const listening = invitation.addresses.map(({ address }) => parseAddress(address)?.host);
  const addresses = discovery.listAddresses().filter((each) => listening.includes(each));
  if (addresses.length === 0) return game;

  const id = platform.freshId().slice(-ID_LENGTH);
  let stage: NearbyGameState['stage'] = 'lobby';

  function describeGame(): AnnouncedService {
    const { seats } = session.lobby();
    const name = seats[0]?.name ?? DEFAULT_PLAYER_NAME;
    const freePlaces = MAX_PLAYERS - seats.length;
    return { id, port, fields: writeAnnouncement(name, { stage, freePlaces }, rulesId) };
  }

  let announced = describeGame();
  const channelSet = createChannelSet(platform, (channel) => channel.announce(announced));
  channelSet.use(addresses);

  const stopUpdating = startRepeatingTimer(clock, DISCOVERY_LIMITS.announcementCheckMs, () => {
    const current = describeGame();
    if (JSON.stringify(current) === JSON.stringify(announced)) return;
    announced = current;
    for (const channel of channelSet.channels()) channel.announce(announced);
  });

  const stopRetrying = startRepeatingTimer(clock, DISCOVERY_LIMITS.reopenIntervalMs, () =>
    channelSet.use(addresses),
  );

  return {
    ...game,
    session: {
      ...session,
      startMatch(options) {
        stage = 'match';
        session.startMatch(options);
      },
      endMatch(ending) {
        stage = 'lobby';
        session.endMatch(ending);
      },
      close() {
        stopUpdating();
        stopRetrying();
        channelSet.close();
        session.close();
      },
    },
  };
}
