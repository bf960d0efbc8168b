// The messages between a LAN host and its guests, sent as one line of JSON each. The receiver
// validates every message against its schema here. docs/lan-protocol.md gives their order.
import { countCodePoints } from '@void-gladiator/shared';
import * as v from 'valibot';
import { RunOptionsSchema } from '../run-checkpoint.ts';
import { MAX_PLAYERS } from '../max-players.ts';
import { PlayerActionSchema } from '../schemas/command-schema.ts';
import { PlayerMovementSchema } from './player-movement.ts';
import { PlayerTallySchema } from './player-tally.ts';
import { MAX_PLAYER_NAME_LENGTH } from './sessions.ts';
import { RunSummarySchema } from '../schemas/run-summary-schema.ts';

export { PlayerMovementSchema };

/** Increase this number whenever a message changes, other than by a field that may be ignored. */
export const PROTOCOL_VERSION = 3;

export const MAX_JOIN_CODE_LENGTH = 32;
/** The maximum number of actions in one `input_batch` message. */
export const MAX_BATCH_ACTIONS = 32;
export const MAX_SPECTATORS = 8;
export const MAX_REJOIN_PROOFS = 16;
export const REPLAY_PART_BYTES = 96 * 1024;
/** A larger replay is not sent to guests. This is over two hours of play. */
export const MAX_REPLAY_COPY_BYTES = 512 * REPLAY_PART_BYTES;

/**
 * Matches what a player's name may not contain: control characters, formatting characters such as
 * right-to-left overrides, lone surrogates, and line and paragraph separators.
 */
export const INVISIBLE_CHARACTERS = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

const integerUpTo = (max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
const textUpTo = (max: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(max));

const Id = v.pipe(
  v.string(),
  v.regex(/^[\w-]{1,64}$/),
  v.check((id) => !(id in Object.prototype)),
);
const Token = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const Name = v.pipe(
  v.string(),
  v.nonEmpty(),
  v.check(
    (name) =>
      countCodePoints(name) <= MAX_PLAYER_NAME_LENGTH && name.search(INVISIBLE_CHARACTERS) < 0,
  ),
);
/** Sent as `entrant`. The name is barely checked here, because the host sanitizes it. */
const PlayerSetupSchema = v.object({ name: textUpTo(64), gladiator: Id });
/** `mayReplace` lets the proof take a seat whose connection is still open. */
const RejoinProofSchema = v.object({ proof: textUpTo(64), mayReplace: v.boolean() });
const Heartbeat = v.object({ type: v.literal('beat') });

/** The part of `join` that must never change, so that any two versions can detect a mismatch. */
export const JoinVersionSchema = v.object({ type: v.literal('join'), protocolVersion: v.number() });

export const GuestMessageSchema = v.variant('type', [
  v.object({
    ...JoinVersionSchema.entries,
    rulesId: textUpTo(64),
    code: textUpTo(MAX_JOIN_CODE_LENGTH),
    entrant: PlayerSetupSchema,
    spectate: v.boolean(),
    token: v.optional(textUpTo(64)),
    proofs: v.optional(v.pipe(v.array(RejoinProofSchema), v.maxLength(MAX_REJOIN_PROOFS))),
  }),
  v.object({ type: v.literal('choose'), entrant: PlayerSetupSchema, ready: v.boolean() }),
  // One tick's input. Actions carry no player index: the host knows the player from the connection.
  v.object({
    type: v.literal('input_batch'),
    actions: v.pipe(v.array(PlayerActionSchema), v.maxLength(MAX_BATCH_ACTIONS)),
  }),
  // Acknowledges the number of Views received on this connection, so the host can detect lag.
  v.object({ type: v.literal('seen'), views: integerUpTo(Number.MAX_SAFE_INTEGER) }),
  // Acknowledges one `replay_part`.
  v.object({ type: v.literal('replay_seen') }),
  Heartbeat,
]);

/**
 * The reasons why either side drops a connection. `flood` is too many messages, `silent` is a
 * timeout, and `unread` means that the peer has stopped reading what is sent to it.
 */
const CONNECTION_FAULTS = ['malformed', 'oversized', 'flood', 'silent', 'unread'] as const;
export type ConnectionFault = (typeof CONNECTION_FAULTS)[number];

/**
 * The reasons that a host's `goodbye` can give. A `goodbye` with `version` must never change its
 * form, so that any release can explain a version mismatch.
 */
const DISCONNECT_REASONS = [
  ...CONNECTION_FAULTS,
  'version',
  'code', // The join code is wrong.
  'seats_full',
  'stands_full', // There is no room for another spectator.
  'busy', // Too many connections are waiting to join.
  'replaced', // The same player has joined on a new connection.
  'closed',
] as const;
export type DisconnectReason = (typeof DISCONNECT_REASONS)[number];

const SeatSchema = v.object({
  name: Name,
  gladiator: Id,
  ready: v.boolean(),
  present: v.boolean(),
});

/**
 * Comes with a View for a guest who plays. The View includes the first `inputs` of the connection's
 * `input_batch` messages. `movement` has the fields that have changed, and at first all of them.
 */
const InputAckSchema = v.object({
  inputs: integerUpTo(Number.MAX_SAFE_INTEGER),
  movement: v.partial(PlayerMovementSchema),
});
const VIEW_ENTRIES = { view: v.unknown(), ack: v.optional(InputAckSchema) };

const ENDING_ENTRIES = {
  summary: RunSummarySchema,
  tallies: v.pipe(v.array(PlayerTallySchema), v.maxLength(MAX_PLAYERS)),
  // The size of the replay whose parts follow, or 0 if none does.
  replayBytes: integerUpTo(MAX_REPLAY_COPY_BYTES),
};

export const HostMessageSchema = v.variant('type', [
  v.object({ type: v.literal('welcome'), token: Token }),
  v.object({
    type: v.literal('lobby'),
    lobby: v.object({
      difficulty: Id,
      seats: v.pipe(v.array(SeatSchema), v.minLength(1), v.maxLength(MAX_PLAYERS)),
      spectators: integerUpTo(MAX_SPECTATORS),
    }),
    seat: v.nullable(integerUpTo(MAX_PLAYERS - 1)),
  }),
  v.object({ type: v.literal('start_match'), options: RunOptionsSchema }),
  // The View decoder validates `view` in the next two messages. A large one comes compressed.
  v.object({ type: v.literal('state_snapshot'), ...VIEW_ENTRIES }),
  v.object({ type: v.literal('state_delta'), ...VIEW_ENTRIES }),
  v.object({ type: v.literal('pause'), paused: v.boolean() }),
  v.object({ type: v.literal('match_end'), ...ENDING_ENTRIES }),
  // For a player who comes back after the match has ended. `view` is a snapshot of its last View.
  v.object({
    type: v.literal('missed_match'),
    ...ENDING_ENTRIES,
    options: RunOptionsSchema,
    view: v.unknown(),
    seat: integerUpTo(MAX_PLAYERS - 1),
  }),
  // `data` is base64, which has four characters for every three bytes.
  v.object({ type: v.literal('replay_part'), data: textUpTo((REPLAY_PART_BYTES / 3) * 4) }),
  v.object({ type: v.literal('goodbye'), why: v.picklist(DISCONNECT_REASONS) }),
  Heartbeat,
]);

export type GuestMessage = v.InferOutput<typeof GuestMessageSchema>;
export type HostMessage = v.InferOutput<typeof HostMessageSchema>;
export type InputAck = v.InferOutput<typeof InputAckSchema>;
export type JoinMessage = Extract<GuestMessage, { type: 'join' }>;
