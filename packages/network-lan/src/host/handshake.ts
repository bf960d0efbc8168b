import type { GuestMessage, JoinMessage } from '@void-gladiator/protocol/wire';
import type { Clock } from '@void-gladiator/shared';
import { normalizeJoinCode } from '../join-code.ts';
import { LAN_LIMITS } from '../limits.ts';
import { startRepeatingTimer } from '../repeating-timer.ts';
import type { GuestConnection } from './guest-connection.ts';

const CHECK_INTERVAL_MS = 100;

/** Holds each new connection until it has sent `join` with the right rules id and join code. */
export interface HandshakeQueue {
  add(connection: GuestConnection): void;
  handleMessage(connection: GuestConnection, message: GuestMessage): void;
  remove(connection: GuestConnection): void;
  /** Disconnects every connection that is still waiting, and stops the timer. */
  close(): void;
}

export function createHandshakeQueue(
  { code, rulesId }: { code: string; rulesId: string },
  clock: Clock,
  onAccepted: (connection: GuestConnection, join: JoinMessage) => void,
): HandshakeQueue {
  const awaitingJoin = new Set<GuestConnection>();
  const awaitingCodeCheck = new Map<GuestConnection, JoinMessage>();
  let nextCodeCheckAtMs = -Infinity;

  // After a wrong code, even the right code has to wait. If it were accepted immediately, someone
  // guessing would know from any delay that a guess was wrong, and would not need to wait.
  function checkCodes(): void {
    for (const [connection, join] of awaitingCodeCheck) {
      if (clock.nowMs() < nextCodeCheckAtMs) return;
      awaitingCodeCheck.delete(connection);
      if (normalizeJoinCode(join.code) === normalizeJoinCode(code)) onAccepted(connection, join);
      else {
        nextCodeCheckAtMs = clock.nowMs() + LAN_LIMITS.wrongCodeDelayMs;
        connection.disconnect('code');
      }
    }
  }

  const stopTimer = startRepeatingTimer(clock, CHECK_INTERVAL_MS, () => {
    for (const connection of awaitingJoin)
      if (connection.ageSeconds() >= LAN_LIMITS.joinTimeoutSeconds) connection.disconnect('silent');
    checkCodes();
  });

  return {
    add(connection) {
      if (awaitingJoin.size + awaitingCodeCheck.size >= LAN_LIMITS.maxPendingConnections)
        connection.disconnect('busy');
      else awaitingJoin.add(connection);
    },
    handleMessage(connection, message) {
      if (message.type === 'beat') return;
      if (message.type !== 'join' || !awaitingJoin.delete(connection))
        return connection.disconnect('malformed');
      if (message.rulesId !== rulesId) return connection.disconnect('version');
      awaitingCodeCheck.set(connection, message);
      checkCodes();
    },
    remove(connection) {
      awaitingJoin.delete(connection);
      awaitingCodeCheck.delete(connection);
    },
    close() {
      stopTimer();
      for (const connection of [...awaitingJoin, ...awaitingCodeCheck.keys()])
        connection.disconnect('closed');
    },
  };
}
