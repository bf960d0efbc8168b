// Where connections wait until they have shown the code.
import type { GuestMessage, JoinMessage } from '@void-gladiator/protocol/wire';
import { tidyCode } from '../code.ts';
import { LAN_LIMITS } from '../limits.ts';
import type { Clock } from '../link/clock.ts';
import type { Peer } from './peer.ts';

const ROUND_MS = 100;

export interface Gate {
  arrive(peer: Peer): void;
  hear(peer: Peer, message: GuestMessage): void;
  forget(peer: Peer): void;
  close(): void;
}

export function createGate(
  { code, rulesId, clock }: { code: string; rulesId: string; clock: Clock },
  admit: (peer: Peer, join: JoinMessage) => void,
): Gate {
  const silent = new Set<Peer>();
  const queue = new Map<Peer, JoinMessage>();
  let shutUntilMs = -Infinity;

  // The right code waits its turn too: were it let in at once, a wait would give a guess away.
  function checkCodes(): void {
    for (const [peer, join] of queue) {
      if (clock.nowMs() < shutUntilMs) return;
      queue.delete(peer);
      if (tidyCode(join.code) === tidyCode(code)) admit(peer, join);
      else {
        shutUntilMs = clock.nowMs() + LAN_LIMITS.wrongCodeMs;
        peer.dismiss('code');
      }
    }
  }

  const stopRounds = clock.every(ROUND_MS, () => {
    for (const peer of silent) if (peer.age() >= LAN_LIMITS.joinSeconds) peer.dismiss('silent');
    checkCodes();
  });

  return {
    arrive(peer) {
      if (silent.size + queue.size >= LAN_LIMITS.strangers) peer.dismiss('busy');
      else silent.add(peer);
    },
    hear(peer, message) {
      if (message.type === 'beat') return;
      if (message.type !== 'join' || !silent.delete(peer)) return peer.dismiss('malformed');
      if (message.rulesId !== rulesId) return peer.dismiss('version');
      queue.set(peer, message);
      checkCodes();
    },
    forget(peer) {
      silent.delete(peer);
      queue.delete(peer);
    },
    close() {
      stopRounds();
      for (const peer of [...silent, ...queue.keys()]) peer.dismiss('closed');
    },
  };
}
