import type {
  GuestSession,
  GuestState,
  PlayerSetup,
  RejoinTokens,
  RunOptions,
  View,
} from '@void-gladiator/protocol';
import {
  HostMessageSchema,
  MAX_BATCH_ACTIONS,
  MAX_JOIN_CODE_LENGTH,
  MAX_REJOIN_PROOFS,
  PROTOCOL_VERSION,
  type ConnectionFault,
  type DisconnectReason,
  type GuestMessage,
} from '@void-gladiator/protocol/wire';
import type { Clock } from '@void-gladiator/shared';
import * as v from 'valibot';
import { encodeMessage, openConnection } from '../connection/connection.ts';
import { normalizeJoinCode } from '../join-code.ts';
import { LAN_LIMITS } from '../limits.ts';
import type { Transport } from '../network/transport.ts';
import { sanitizePlayerName } from '../player-names.ts';
import { createRejoinProof, formatHostEndpoint } from '../rejoin-proof.ts';
import {
  describeConnectError,
  describeFaultBeforeFirstMessage,
  GOODBYE_MESSAGES,
  HOST_FAULT_MESSAGES,
  HOST_LOST_MESSAGE,
  LEFT_GAME_MESSAGE,
} from './disconnect-messages.ts';
import { createGuestStateTracker, type StateUpdateMessage } from './guest-state-tracker.ts';
import { createInputHistory } from './input-history.ts';
import { createReplayReceiver } from './replay-receiver.ts';

export interface GuestSessionOptions {
  /** The host's address, which error messages show to the player. */
  address: string;
  /** The join code, as the player typed it. */
  code: string;
  player: PlayerSetup;
  spectate: boolean;
  rulesId: string;
  /**
   * Returns tokens from `onRejoinToken`, to get a seat back. The host ignores unknown ones.
   * `hostEndpoint` is the IP address and port that `address` led to.
   */
  findRejoinTokens?(hostEndpoint: string): RejoinTokens;
  /** Receives the token with which this player can get their seat back after a disconnection. */
  onRejoinToken(token: string, hostEndpoint: string): void;
  /** Returns whether this game has all the content that a match uses. If not, the guest leaves. */
  canShowMatch?(options: RunOptions): boolean;
}

const sanitizePlayer = ({ name, gladiator }: PlayerSetup): PlayerSetup => ({
  name: sanitizePlayerName(name),
  gladiator,
});

/** Sends `join` over the transport, and then follows the host's lobby and matches. */
export function createGuestSession(
  transport: Transport,
  options: GuestSessionOptions,
  clock: Clock,
): GuestSession {
  const { address } = options;
  const tracker = createGuestStateTracker();
  const replayReceiver = createReplayReceiver();
  const inputHistory = createInputHistory();
  const viewListeners: ((view: View) => void)[] = [];
  let closedState: GuestState | null = null;
  let hasReceivedMessage = false;
  let viewCount = 0;
  let hostEndpoint = '';

  const connection = openConnection(transport, LAN_LIMITS.fromHost, clock, {
    onMessage: handleMessage,
    onFault: handleFault,
    onLost: (errorCode) =>
      disconnect(hasReceivedMessage ? HOST_LOST_MESSAGE : describeConnectError(errorCode, address)),
  });
  const sendMessage = (message: GuestMessage): void => connection.write(encodeMessage(message));

  function disconnect(reason: string, goodbye?: DisconnectReason): void {
    closedState ??= { stage: 'closed', reason, goodbye };
    connection.close();
  }

  /** The host would hold the seat of a guest who is still ready. */
  function leave(): void {
    const state = tracker.state();
    const seat = state.stage === 'lobby' ? state.lobby.seats[state.seat ?? -1] : undefined;
    if (seat) sendMessage({ type: 'choose', entrant: sanitizePlayer(seat), ready: false });
    disconnect(LEFT_GAME_MESSAGE);
  }

  function handleFault(fault: ConnectionFault): void {
    disconnect(
      hasReceivedMessage
        ? HOST_FAULT_MESSAGES[fault]
        : describeFaultBeforeFirstMessage(fault, address),
    );
  }

  function handleMessage(json: unknown): void {
    const parsed = v.safeParse(HostMessageSchema, json, { abortEarly: true });
    if (!parsed.success) return handleFault('malformed');
    hasReceivedMessage = true;
    const message = parsed.output;
    if ('options' in message && options.canShowMatch?.(message.options) === false)
      return handleFault('malformed');
    switch (message.type) {
      case 'welcome':
        return options.onRejoinToken(message.token, hostEndpoint);
      case 'goodbye':
        return disconnect(GOODBYE_MESSAGES[message.why], message.why);
      case 'beat':
        if (
          tracker.state().stage === 'joining' &&
          connection.ageSeconds() >= LAN_LIMITS.admissionTimeoutSeconds
        )
          disconnect(GOODBYE_MESSAGES.busy);
        return;
      case 'start_match':
        inputHistory.clear();
        return applyUpdate(message);
      case 'match_end':
      case 'missed_match':
        replayReceiver.expect(message.replayBytes);
        return applyUpdate(message);
      case 'replay_part':
        if (!replayReceiver.add(message.data)) return handleFault('malformed');
        return sendMessage({ type: 'replay_seen' });
      default:
        return applyUpdate(message);
    }
  }

  function applyUpdate(message: StateUpdateMessage): void {
    let view: View | null;
    try {
      view = tracker.apply(message);
    } catch (error) {
      if (error instanceof RangeError) return handleFault('malformed');
      throw error;
    }
    if (!view) return;
    if (++viewCount % LAN_LIMITS.viewsPerAcknowledgement === 0)
      sendMessage({ type: 'seen', views: viewCount });
    for (const listener of viewListeners) listener(view);
  }

  function sendJoin(code: string): void {
    const { claimed, others = [] } = options.findRejoinTokens?.(hostEndpoint) ?? {};
    sendMessage({
      type: 'join',
      protocolVersion: PROTOCOL_VERSION,
      rulesId: options.rulesId,
      code,
      entrant: sanitizePlayer(options.player),
      spectate: options.spectate,
      token: claimed,
      proofs: others.slice(0, MAX_REJOIN_PROOFS).map(({ token, isHeldElsewhere }) => ({
        proof: createRejoinProof(token, hostEndpoint),
        mayReplace: !isHeldElsewhere,
      })),
    });
  }

  const code = normalizeJoinCode(options.code);
  if (code.length > MAX_JOIN_CODE_LENGTH) disconnect(GOODBYE_MESSAGES.code, 'code');
  else
    transport.onOpen((hostEnd) => {
      hostEndpoint = formatHostEndpoint(hostEnd);
      sendJoin(code);
    });

  return {
    state: () => closedState ?? tracker.state(),
    result: tracker.result,
    replayCopy: replayReceiver.copy,
    choose(player, ready) {
      if (tracker.state().stage === 'lobby')
        sendMessage({ type: 'choose', entrant: sanitizePlayer(player), ready });
    },
    send(actions) {
      if (tracker.state().stage !== 'match') return;
      // Actions that do not fit in one message count as the next tick's.
      const unsent = [...actions];
      do {
        const batch = unsent.splice(0, MAX_BATCH_ACTIONS);
        inputHistory.add(batch);
        sendMessage({ type: 'input_batch', actions: batch });
      } while (unsent.length > 0);
    },
    movement() {
      const ack = tracker.confirmedMovement();
      return ack && { confirmed: ack.movement, inputs: inputHistory.listAfter(ack.inputs) };
    },
    onView: (listener) => void viewListeners.push(listener),
    close: leave,
  };
}
