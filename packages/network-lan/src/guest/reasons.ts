// What a guest is told when a session ends. No word of it comes from the host.
import type { DisconnectReason, ConnectionFault } from '@void-gladiator/protocol/wire';

const CHECK_ADDRESS = "Check the address and port in the host's lobby.";
const REJOIN = 'If it is still running, join again to get your place back.';
const SAME_VERSION = 'Install the same version on both machines, and join again.';

export const LEFT = 'You left the game.';
export const WRONG_CODE = "That code is wrong. Check the code in the host's lobby.";

export const FAREWELL_REASONS: Record<DisconnectReason, string> = {
  version: `The host has another version of the game. ${SAME_VERSION}`,
  code: WRONG_CODE,
  seats_full: 'The lobby is full. Wait for a seat, or join as a spectator.',
  stands_full: 'The game has no room for another spectator. Try again when someone has left.',
  busy: 'Too many are trying to join at once. Try again in a few seconds.',
  replaced: 'You joined this game from another window. Play on there, or join again here.',
  closed: 'The host has closed the game. Join again when they host another.',
  silent: `The host stopped hearing from you. ${REJOIN}`,
  unread: `Your connection fell too far behind the game. ${REJOIN}`,
  flood: `The host was sent too much at once. ${REJOIN}`,
  malformed: `The host could not read what this game sent. ${SAME_VERSION}`,
  oversized: `The host was sent a message that is too long. ${SAME_VERSION}`,
};

const noAnswer = (address: string): string =>
  `No answer from ${address}. Check the address, and that the host's firewall lets the port through.`;

const notAGame = (address: string): string =>
  `Something is at ${address}, but it is not a Void Gladiator game. ${CHECK_ADDRESS}`;

/** Before anything at `address` has spoken as a host does. */
export const strangerFault = (fault: ConnectionFault, address: string): string =>
  fault === 'silent' ? noAnswer(address) : notAGame(address);

export function strangerLost(errorCode: string | null, address: string): string {
  switch (errorCode) {
    case 'ECONNREFUSED':
      return `No game is being hosted at ${address}. ${CHECK_ADDRESS}`;
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
    case 'EAI_FAIL':
      return `No machine was found by the name in ${address}. Check its spelling, or use the address in the host's lobby.`;
    case 'EHOSTUNREACH':
    case 'EHOSTDOWN':
    case 'ENETUNREACH':
    case 'ENETDOWN':
      return `${address} cannot be reached. Check the address, and that you are on the host's network.`;
    case 'ETIMEDOUT':
      return noAnswer(address);
    case null:
    case 'ECONNRESET':
    case 'EPIPE':
      return `${address} hung up without a word, and may not be a Void Gladiator game. ${CHECK_ADDRESS}`;
    default:
      return `Could not connect to ${address} (${errorCode}). ${CHECK_ADDRESS}`;
  }
}

export const HOST_LOST = `The host has gone, or the link to their game broke. ${REJOIN}`;

export const HOST_FAULT_REASONS: Record<ConnectionFault, string> = {
  silent: `The host's game has gone silent. ${REJOIN}`,
  unread: `The host's game has stopped listening. ${REJOIN}`,
  flood: `The host's game sent too much at once. ${REJOIN}`,
  malformed: `The host sent something that this game cannot read. ${SAME_VERSION}`,
  oversized: `The host sent a message that is too long. ${SAME_VERSION}`,
};
