import type { HostSession, LobbyJoinInfo } from '@void-gladiator/protocol';
import { MAX_JOIN_CODE_LENGTH } from '@void-gladiator/protocol/wire';
import { createJoinCode, normalizeJoinCode } from '../join-code.ts';
import { HostingError } from '../hosting-error.ts';
import type { LanPlatform } from '../lan-platform.ts';
import { LAN_LIMITS } from '../limits.ts';
import { DEFAULT_PORT } from '../network/address.ts';
import type { NetworkListener } from '../network/network.ts';
import { sanitizeText } from '../sanitize-text.ts';
import { createHostSession, type HostSessionOptions } from './host-session.ts';
import { describeListenError } from './listen-error-messages.ts';
import { rankAddresses } from './rank-addresses.ts';

export interface HostGameOptions extends Omit<HostSessionOptions, 'code'> {
  /** The port to listen on. The default is `DEFAULT_PORT`, and 0 means any free port. */
  port?: number;
  /** The local address to listen on. The default is every address of this machine. */
  bind?: string;
  /** The join code that guests must give. The default is a random code. */
  code?: string;
}

export interface HostedGame {
  session: HostSession;
  invitation: LobbyJoinInfo;
  /** The port that the host is listening on. */
  port: number;
}

async function listenForGuests(
  { port = DEFAULT_PORT, bind }: HostGameOptions,
  { network, clock }: LanPlatform,
): Promise<NetworkListener> {
  const { maxConnections } = LAN_LIMITS;
  try {
    return await network.listen({ port, bind, maxConnections, clock });
  } catch (cause) {
    const errorCode = (cause as { code?: string }).code;
    throw new HostingError(describeListenError(errorCode, port, bind), { cause });
  }
}

/**
 * Opens a lobby, and listens for guests until the session is closed. Rejects with a `HostingError` if
 * the join code is invalid or the port cannot be opened.
 */
export async function hostGame(
  options: HostGameOptions,
  platform: LanPlatform,
): Promise<HostedGame> {
  const code = normalizeJoinCode(options.code ?? createJoinCode(platform.freshId()));
  if (code === '' || code.length > MAX_JOIN_CODE_LENGTH || sanitizeText(code) !== code)
    throw new HostingError(`Choose a code of 1 to ${MAX_JOIN_CODE_LENGTH} visible characters.`);

  const listener = await listenForGuests(options, platform);
  const { accept, ...session } = createHostSession({ ...options, code }, platform);
  listener.onConnection(accept);

  const { port, pageState } = listener;
  const addresses = rankAddresses(listener.addresses, port);
  const close = (): void => {
    listener.close();
    session.close();
  };
  return {
    session: { ...session, close },
    invitation: { addresses, code, pageState },
    port,
  };
}
