import { MAX_PORT } from '@void-gladiator/protocol';
import { sanitizeText } from '../sanitize-text.ts';

/** Returns the message that tells the player why the host could not listen, and what to do. */
export function describeListenError(
  errorCode: string | undefined,
  port: number,
  bind = '',
): string {
  switch (errorCode) {
    case 'EADDRINUSE':
      return `Port ${port} is in use. Close the other game, or choose another port with host --port.`;
    case 'EACCES':
    case 'EPERM':
      return `You may not listen on port ${port}. Choose one above 1023 with host --port.`;
    case 'ERR_SOCKET_BAD_PORT':
      return `There is no port ${port}. Choose one up to ${MAX_PORT} with host --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${sanitizeText(bind)}" is not an address of this machine. Bind to one of its own, or to none to listen on all.`;
    default:
      return `Could not listen on port ${port} (${errorCode}). Try another with host --port or --bind.`;
  }
}
