// What a host and its guests say to each other, one JSON message a line. Each end checks every
// message against its declaration here. docs/lan-protocol.md tells the order they come in.
import * as v from 'valibot';
import { RunOptionsSchema } from './checkpoint.ts';
import { MAX_PLAYERS } from './codec/measures.ts';
import { ActionSchema } from './codec/schemas.ts';
import { MAX_NAME_LENGTH } from './lan.ts';
import { RunSummarySchema } from './summary.ts';

/** Raise it with any change below. */
export const PROTOCOL_VERSION = 1;

export const MAX_CODE_LENGTH = 32;
export const MAX_BATCH_ACTIONS = 32;
export const MAX_SPECTATORS = 8;

/** Control characters, invisible ones such as those that reverse text, and halves of a pair. */
export const INVISIBLE_CHARACTERS = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

const whole = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));

const Id = v.pipe(
  v.string(),
  v.regex(/^[\w-]{1,64}$/),
  v.check((id) => !(id in Object.prototype)),
);
const Token = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const Name = v.pipe(
  v.string(),
  v.nonEmpty(),
  v.check((name) => [...name].length <= MAX_NAME_LENGTH && name.search(INVISIBLE_CHARACTERS) < 0),
);
/** The host makes a plain name of whatever it is given. */
const PlayerSetup = v.object({ name: text(64), gladiator: Id });
const Beat = v.object({ type: v.literal('beat') });

/** The part of `join` that no version may change, so that any two can tell that they differ. */
export const GreetingSchema = v.object({ type: v.literal('join'), protocolVersion: v.number() });

export const GuestMessageSchema = v.variant('type', [
  v.object({
    ...GreetingSchema.entries,
    rulesId: text(64),
    code: text(MAX_CODE_LENGTH),
    entrant: PlayerSetup,
    spectate: v.boolean(),
    token: v.optional(text(64)),
  }),
  v.object({ type: v.literal('choose'), entrant: PlayerSetup, ready: v.boolean() }),
  // Actions name no player: the host knows whose link they came by.
  v.object({
    type: v.literal('input_batch'),
    actions: v.pipe(v.array(ActionSchema), v.maxLength(MAX_BATCH_ACTIONS)),
  }),
  // How many Views have arrived over this link.
  v.object({ type: v.literal('seen'), views: whole(Number.MAX_SAFE_INTEGER) }),
  Beat,
]);

/** Why one end gives up on the other. */
const FAULTS = ['malformed', 'oversized', 'flood', 'silent', 'unread'] as const;
export type ConnectionFault = (typeof FAULTS)[number];

/** A `goodbye` for `version` is the other thing that no version may change. */
const DISCONNECT_REASONS = [
  ...FAULTS,
  'version',
  'code',
  'seats_full',
  'stands_full',
  'busy',
  'replaced',
  'closed',
] as const;
export type DisconnectReason = (typeof DISCONNECT_REASONS)[number];

const Seat = v.object({ name: Name, gladiator: Id, ready: v.boolean(), present: v.boolean() });

export const HostMessageSchema = v.variant('type', [
  v.object({ type: v.literal('welcome'), token: Token }),
  v.object({
    type: v.literal('lobby'),
    lobby: v.object({
      difficulty: Id,
      seats: v.pipe(v.array(Seat), v.minLength(1), v.maxLength(MAX_PLAYERS)),
      spectators: whole(MAX_SPECTATORS),
    }),
    seat: v.nullable(whole(MAX_PLAYERS - 1)),
  }),
  v.object({ type: v.literal('start_match'), options: RunOptionsSchema }),
  // The View's decoder checks these two.
  v.object({ type: v.literal('state_snapshot'), view: v.unknown() }),
  v.object({ type: v.literal('state_delta'), view: v.unknown() }),
  v.object({ type: v.literal('pause'), paused: v.boolean() }),
  v.object({ type: v.literal('match_end'), summary: RunSummarySchema }),
  v.object({ type: v.literal('goodbye'), why: v.picklist(DISCONNECT_REASONS) }),
  Beat,
]);

export type GuestMessage = v.InferOutput<typeof GuestMessageSchema>;
export type HostMessage = v.InferOutput<typeof HostMessageSchema>;
export type JoinMessage = Extract<GuestMessage, { type: 'join' }>;
