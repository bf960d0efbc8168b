// The messages that a guest sees when joining fails or a session ends. The host sends only a reason
// code, so it cannot put text of its own into them.
import type { DisconnectReason, ConnectionFault } from '@void-gladiator/protocol/wire';
import { DEFAULT_PORT } from '../network/address.ts';

const CHECK_ADDRESS_HINT = "Check the address and port in the host's lobby.";
const REJOIN_HINT = 'If it is still running, join again to get your place back.';
const SAME_VERSION_HINT = 'Install the same version on both machines, and join again.';

export const LEFT_GAME_MESSAGE = 'You left the game.';
export const WRONG_CODE_MESSAGE = "That code is wrong. Check the code in the host's lobby.";

export const INVALID_ADDRESS_MESSAGE = `That is not an address. Type it as the host's lobby shows it, such as 192.168.1.20 or 192.168.1.20:${DEFAULT_PORT + 1}.`;

/** The message for each reason that the host can give in `goodbye`. */
export const GOODBYE_MESSAGES: Record<DisconnectReason, string> = {
  version: `The host has another version of the game. ${SAME_VERSION_HINT}`,
  code: WRONG_CODE_MESSAGE,
  seats_full: 'The lobby is full. Wait for a seat, or join as a spectator.',
  stands_full: 'The game has no room for another spectator. Try again when someone has left.',
  busy: 'Too many are trying to join at once. Try again in a few seconds.',
  replaced: 'You joined this game from another window. Play on there, or join again here.',
  closed: 'The host has closed the game. Join again when they host another.',
  silent: `The host stopped hearing from you. ${REJOIN_HINT}`,
  unread: `Your connection fell too far behind the game. ${REJOIN_HINT}`,
  flood: `The host was sent too much at once. ${REJOIN_HINT}`,
  malformed: `The host could not read what this game sent. ${SAME_VERSION_HINT}`,
  oversized: `The host was sent a message that is too long. ${SAME_VERSION_HINT}`,
};

const describeNoAnswer = (address: string): string =>
  `No answer from ${address}. Check the address, and that the host's firewall lets the port through.`;

const describeUnreachable = (address: string): string =>
  `${address} cannot be reached. Check the address, and that you are on the host's network.`;

const describeNotAGame = (address: string): string =>
  `Something is at ${address}, but it is not a Void Gladiator game. ${CHECK_ADDRESS_HINT}`;

/**
 * Returns the message for silence or invalid data from `address`, before it has sent any valid host
 * message.
 */
export const describeFaultBeforeFirstMessage = (fault: ConnectionFault, address: string): string =>
  fault === 'silent' ? describeNoAnswer(address) : describeNotAGame(address);

/** Returns the message for a connection that failed or closed before the host sent anything. */
export function describeConnectError(errorCode: string | null, address: string): string {
  switch (errorCode) {
    case 'ECONNREFUSED':
      return `No game is being hosted at ${address}. ${CHECK_ADDRESS_HINT}`;
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
    case 'EAI_FAIL':
      return `No machine was found by the name in ${address}. Check its spelling, or use the address in the host's lobby.`;
    // macOS gives this error for every LAN address while the terminal lacks the permission.
    case 'EHOSTUNREACH':
      return `${describeUnreachable(address)} On macOS, allow your terminal in System Settings > Privacy & Security > Local Network.`;
    case 'EHOSTDOWN':
    case 'ENETUNREACH':
    case 'ENETDOWN':
      return describeUnreachable(address);
    case 'ETIMEDOUT':
      return describeNoAnswer(address);
    case null:
    case 'ECONNRESET':
    case 'EPIPE':
      return `${address} hung up without a word, and may not be a Void Gladiator game. ${CHECK_ADDRESS_HINT}`;
    default:
      return `Could not connect to ${address} (${errorCode}). ${CHECK_ADDRESS_HINT}`;
  }
}

export const HOST_LOST_MESSAGE = `The host has gone, or the link to their game broke. ${REJOIN_HINT}`;

/**
 * The message for each way that a host can break the protocol or its limits, which makes the guest
 * disconnect.
 */
export const HOST_FAULT_MESSAGES: Record<ConnectionFault, string> = {
  silent: `The host's game has gone silent. ${REJOIN_HINT}`,
  unread: `The host's game has stopped listening. ${REJOIN_HINT}`,
  flood: `The host's game sent too much at once. ${REJOIN_HINT}`,
  malformed: `The host sent something that this game cannot read. ${SAME_VERSION_HINT}`,
  oversized: `The host sent a message that is too long. ${SAME_VERSION_HINT}`,
};
