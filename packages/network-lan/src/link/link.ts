// JSON lines over a Transport, held to their limits, with a heartbeat.
import { parseJson } from '@void-gladiator/protocol';
import type { ConnectionFault, GuestMessage, HostMessage } from '@void-gladiator/protocol/wire';
import { LAN_LIMITS, type Allowance } from '../limits.ts';
import type { Clock } from './clock.ts';
import { createRateLimit } from './rate.ts';
import type { Transport } from './transport.ts';

export interface LinkListener {
  /** It is JSON, and nothing more is known of it. */
  message(json: unknown): void;
  /** The other end broke a limit. The link is open for a last word, and the listener closes it. */
  fault(fault: ConnectionFault): void;
  lost(errorCode: string | null): void;
}

export interface Link {
  /** Takes a line from `lineOf`, so that one line can go to many. */
  write(line: string): void;
  /** Whole seconds since it opened. */
  age(): number;
  /** The listener hears nothing more. */
  close(): void;
}

export const lineOf = (message: GuestMessage | HostMessage): string =>
  `${JSON.stringify(message)}\n`;

export function openLink(
  transport: Transport,
  allowance: Allowance,
  clock: Clock,
  listener: LinkListener,
): Link {
  const isAllowed = createRateLimit(allowance, clock);
  let open = true;
  let unfinished = '';
  // Counted in beats and not read off the clock, so that a stall at this end is no one's silence.
  let age = 0;
  let heardAt = 0;

  const stopBeating = clock.every(1000, () => {
    age++;
    if (age - heardAt > LAN_LIMITS.silentSeconds) listener.fault('silent');
    else if (transport.unsentLength() > LAN_LIMITS.unsentLength) listener.fault('unread');
    else transport.write(lineOf({ type: 'beat' }));
  });

  function receive(line: string): void {
    if (line.length > allowance.lineLength) return listener.fault('oversized');
    if (!isAllowed()) return listener.fault('flood');
    const json = parseJson(line);
    if (json === undefined) return listener.fault('malformed');
    heardAt = age;
    listener.message(json);
  }

  function close(): void {
    if (!open) return;
    open = false;
    stopBeating();
    transport.close();
  }

  transport.onText((text) => {
    if (!open) return;
    const [first = '', ...rest] = text.split('\n');
    const lines = [unfinished + first, ...rest];
    unfinished = lines.pop() ?? '';
    for (const line of lines) if (open) receive(line);
    if (open && unfinished.length > allowance.lineLength) listener.fault('oversized');
  });
  transport.onClose((errorCode) => {
    if (!open) return;
    close();
    listener.lost(errorCode);
  });

  return {
    write(line) {
      if (open) transport.write(line);
    },
    age: () => age,
    close,
  };
}
