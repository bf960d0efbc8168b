import type {
  PlayerSetup,
  GuestSession,
  GuestState,
  RunOptions,
  View,
} from '@void-gladiator/protocol';
import {
  HostMessageSchema,
  MAX_BATCH_ACTIONS,
  MAX_CODE_LENGTH,
  PROTOCOL_VERSION,
  type ConnectionFault,
  type GuestMessage,
} from '@void-gladiator/protocol/wire';
import * as v from 'valibot';
import { tidyCode } from '../code.ts';
import { LAN_LIMITS } from '../limits.ts';
import type { Clock } from '../link/clock.ts';
import { lineOf, openLink } from '../link/link.ts';
import type { Transport } from '../link/transport.ts';
import { plainName } from '../names.ts';
import { createMirror, type News } from './mirror.ts';
import { FAREWELL_REASONS, HOST_FAULT_REASONS, HOST_LOST, LEFT } from './reasons.ts';
import { strangerFault, strangerLost } from './reasons.ts';

export interface GuestOptions {
  /** As messages name it. */
  address: string;
  code: string;
  entrant: PlayerSetup;
  spectate: boolean;
  rulesId: string;
  /** From an earlier `onToken`, to get that place back. One that the host does not know is ignored. */
  token?: string;
  onToken(token: string): void;
  /** Whether this game has all that a match names. The guest leaves one that it could not show. */
  knows?(options: RunOptions): boolean;
  clock: Clock;
}

const tidy = ({ name, gladiator }: PlayerSetup): PlayerSetup => ({
  name: plainName(name),
  gladiator,
});

export function createGuestSession(transport: Transport, options: GuestOptions): GuestSession {
  const { address, entrant, spectate, rulesId, token, clock } = options;
  const mirror = createMirror();
  const viewListeners: ((view: View) => void)[] = [];
  let closed: GuestState | null = null;
  let hasHostSpoken = false;
  let views = 0;

  const link = openLink(transport, LAN_LIMITS.fromHost, clock, {
    message: receive,
    fault: blame,
    lost: (errorCode) => end(hasHostSpoken ? HOST_LOST : strangerLost(errorCode, address)),
  });
  const say = (message: GuestMessage): void => link.write(lineOf(message));

  function end(reason: string): void {
    closed ??= { stage: 'closed', reason };
    link.close();
  }

  function blame(fault: ConnectionFault): void {
    end(hasHostSpoken ? HOST_FAULT_REASONS[fault] : strangerFault(fault, address));
  }

  function receive(json: unknown): void {
    const checked = v.safeParse(HostMessageSchema, json, { abortEarly: true });
    if (!checked.success) return blame('malformed');
    hasHostSpoken = true;
    const message = checked.output;
    switch (message.type) {
      case 'welcome':
        return options.onToken(message.token);
      case 'goodbye':
        return end(FAREWELL_REASONS[message.why]);
      case 'beat':
        if (mirror.state().stage === 'joining' && link.age() >= LAN_LIMITS.admissionSeconds)
          end(FAREWELL_REASONS.busy);
        return;
      case 'start_match':
        return options.knows?.(message.options) === false ? blame('malformed') : follow(message);
      default:
        return follow(message);
    }
  }

  function follow(news: News): void {
    let view: View | null;
    try {
      view = mirror.apply(news);
    } catch (error) {
      if (error instanceof RangeError) return blame('malformed');
      throw error;
    }
    if (!view) return;
    if (++views % LAN_LIMITS.viewsPerReport === 0) say({ type: 'seen', views });
    for (const listener of viewListeners) listener(view);
  }

  const code = tidyCode(options.code);
  const greeting = { type: 'join', protocolVersion: PROTOCOL_VERSION, rulesId } as const;
  if (code.length > MAX_CODE_LENGTH) end(FAREWELL_REASONS.code);
  else say({ ...greeting, code, entrant: tidy(entrant), spectate, token });

  return {
    state: () => closed ?? mirror.state(),
    result: mirror.result,
    choose(entrant, ready) {
      if (mirror.state().stage === 'lobby') say({ type: 'choose', entrant: tidy(entrant), ready });
    },
    send(actions) {
      if (mirror.state().stage !== 'match') return;
      for (let from = 0; from < actions.length; from += MAX_BATCH_ACTIONS)
        say({ type: 'input_batch', actions: actions.slice(from, from + MAX_BATCH_ACTIONS) });
    },
    onView: (listener) => void viewListeners.push(listener),
    close: () => end(LEFT),
  };
}
