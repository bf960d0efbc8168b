import { tryParseJson } from '@void-gladiator/protocol';
import type { ConnectionFault, GuestMessage, HostMessage } from '@void-gladiator/protocol/wire';
import type { Clock } from '@void-gladiator/shared';
import { LAN_LIMITS, type ReceiveLimits } from '../limits.ts';
import type { Transport } from '../network/transport.ts';
import { startRepeatingTimer } from '../repeating-timer.ts';
import { createRateLimiter } from './rate-limiter.ts';

export interface ConnectionHandlers {
  /** Receives each parsed message. The message has not been checked against any schema. */
  onMessage(json: unknown): void;
  /**
   * Called when the other end breaks a limit or sends invalid JSON. The connection stays open so
   * that the handler can send a last message, and the handler must then close it.
   */
  onFault(fault: ConnectionFault): void;
  /** Called when the other end closes the connection (`null`), or the system reports an error. */
  onLost(errorCode: string | null): void;
}

/**
 * Carries one JSON message a line over a `Transport`, with a heartbeat and size and rate limits.
 */
export interface Connection {
  /** Sends a line made by `encodeMessage`, so that a message for many guests is encoded once. */
  write(line: string): void;
  /** Returns the whole seconds since the connection opened. */
  ageSeconds(): number;
  /** Closes the connection. No handler is called afterwards. */
  close(): void;
}

/** Encodes a message as it goes on the wire: one line of JSON. */
export const encodeMessage = (message: GuestMessage | HostMessage): string =>
  `${JSON.stringify(message)}\n`;

export function openConnection(
  transport: Transport,
  limits: ReceiveLimits,
  clock: Clock,
  handlers: ConnectionHandlers,
): Connection {
  const allowMessage = createRateLimiter(limits, clock);
  let isOpen = true;
  let partialLine = '';
  // Time is counted in heartbeats and not read from the clock, so that a stall in this process is
  // not mistaken for silence from the other end.
  let ageSeconds = 0;
  let lastMessageAtSeconds = 0;

  const stopHeartbeat = startRepeatingTimer(clock, 1000, () => {
    ageSeconds++;
    if (ageSeconds - lastMessageAtSeconds > LAN_LIMITS.maxSilenceSeconds)
      handlers.onFault('silent');
    else if (transport.unsentLength() > LAN_LIMITS.maxUnsentLength) handlers.onFault('unread');
    else transport.write(encodeMessage({ type: 'beat' }));
  });

  function handleLine(line: string): void {
    if (line.length > limits.maxLineLength) return handlers.onFault('oversized');
    if (!allowMessage()) return handlers.onFault('flood');
    const json = tryParseJson(line);
    if (json === undefined) return handlers.onFault('malformed');
    lastMessageAtSeconds = ageSeconds;
    handlers.onMessage(json);
  }

  function close(): void {
    if (!isOpen) return;
    isOpen = false;
    stopHeartbeat();
    transport.close();
  }

  transport.onText((text) => {
    if (!isOpen) return;
    const [first = '', ...rest] = text.split('\n');
    const lines = [partialLine + first, ...rest];
    partialLine = lines.pop() ?? '';
    for (const line of lines) if (isOpen) handleLine(line);
    if (isOpen && partialLine.length > limits.maxLineLength) handlers.onFault('oversized');
  });
  transport.onClose((errorCode) => {
    if (!isOpen) return;
    close();
    handlers.onLost(errorCode);
  });

  return {
    write(line) {
      if (isOpen) transport.write(line);
    },
    ageSeconds: () => ageSeconds,
    close,
  };
}
