// The schemas for what a run starts or resumes from. Saved runs and replays store these fields, so
// a field must never change its meaning.
import * as v from 'valibot';
import { SHOP_ITEMS } from './command.ts';
import { MAX_PLAYERS } from './max-players.ts';
import { printableTextSchema } from './control-characters.ts';
import type { RunOptions } from './run.ts';

const MAX_IDS = 1000;
const MAX_WAVE = 10_000;
const MAX_CHART_POINTS = 100_000;
const MAX_PURCHASES = 10_000;
const MAX_GATHERED_SHOTS = 100;

const Text = printableTextSchema(0, 1000);
const Ids = v.pipe(v.array(Text), v.maxLength(MAX_IDS));
const Amount = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));
const Count = v.pipe(Amount, v.integer());
const Wave = v.pipe(Count, v.minValue(1), v.maxValue(MAX_WAVE));
/** The state of a random number generator. */
const RandomState = v.pipe(v.number(), v.safeInteger());
/** `encore` is the choice, after a victory, to retire or fight on. */
const OfferKind = v.picklist(['upgrade', 'edict', 'encore']);

export const RunOptionsSchema: v.GenericSchema<unknown, RunOptions> = v.object({
  mode: v.picklist(['campaign', 'daily', 'blitz', 'training']),
  seed: Text,
  difficulty: Text,
  gladiators: v.pipe(v.array(Text), v.minLength(1), v.maxLength(MAX_PLAYERS)),
  firstWave: Wave,
  names: v.exactOptional(v.pipe(v.array(Text), v.maxLength(MAX_PLAYERS))),
  rank: v.exactOptional(v.pipe(Count, v.minValue(1))),
  lockedCards: v.exactOptional(Ids),
  practice: v.exactOptional(v.literal(true)),
});

const Offer = v.nullable(v.object({ kind: OfferKind, cards: v.pipe(Ids, v.minLength(1)) }));
const OffersDue = v.nullable(v.pipe(v.array(OfferKind), v.maxLength(MAX_IDS)));
const AmountsById = v.pipe(v.record(Text, Amount), v.maxEntries(MAX_IDS));

const PurchaseSchema = v.object({
  /** How many upgrades the player held, which tells the picks apart. */
  pick: Count,
  item: v.picklist(SHOP_ITEMS),
  /** The card that was banished, or that was left locked; otherwise `null`. */
  card: v.nullable(Text),
});

export type Purchase = v.InferOutput<typeof PurchaseSchema>;

const SavedPlayer = v.object({
  /** The ids of the player's upgrades, in the order taken. */
  build: Ids,
  health: Amount,
  /** The special's charge, from 0 to 1. */
  special: v.pipe(Amount, v.maxValue(1)),
  /** The cards that the player has been offered and has not yet chosen from. */
  offer: Offer,
  /** `rerolls` and `draws` count those at the current pick. */
  shop: v.object({
    coins: Count,
    banished: Ids,
    keptCard: v.nullable(Text),
    rerolls: Count,
    heartsBought: Count,
    draws: Count,
    purchases: v.pipe(v.array(PurchaseSchema), v.maxLength(MAX_PURCHASES)),
  }),
  hasBarrier: v.boolean(),
  gatheredShots: v.pipe(Count, v.maxValue(MAX_GATHERED_SHOTS)),
  /** By trigger: the events counted toward it, and the ticks left of its cooldown. */
  triggerCounts: AmountsById,
  triggerCooldowns: AmountsById,
  /** By source. */
  damageDealt: AmountsById,
});

/** Where a run stood in a checkpoint of version 1, which had a pick after every second wave. */
const Version1ProgressSchema = v.object({
  wave: Wave,
  offersDue: OffersDue,
  offer: Offer,
  /** How many upgrades, edicts and unused rerolls it had. */
  upgrades: Count,
  edicts: Count,
  rerolls: Count,
});

export type Version1Progress = v.InferOutput<typeof Version1ProgressSchema>;

export const CheckpointSchema = v.object({
  wave: Wave,
  /**
   * `null` at the start of a wave. After the wave is cleared, the kinds of card offer still to be
   * made before the next wave.
   */
  offersDue: OffersDue,
  /** At the start of a wave, the picks still to be offered before it. Only a migration owes any. */
  picksOwed: v.pipe(Count, v.maxValue(MAX_IDS)),
  /** Set for the rest of a run that was migrated, since its earlier offers cannot be drawn again. */
  migratedAt: v.nullable(Version1ProgressSchema),
  edicts: Ids,
  players: v.pipe(v.array(SavedPlayer), v.maxLength(MAX_PLAYERS)),
  /** `peak` is the highest level of Favour reached since the last hit. */
  favour: v.object({ points: Amount, peak: Count }),
  /** The state of the random number generator for fights. */
  random: v.object({ combat: RandomState }),
  won: v.boolean(),
  /** The totals for the run's summary. `met` lists the ids of the enemies that have appeared. */
  tally: v.object({
    score: Amount,
    ticks: Count,
    kills: Count,
    parries: Count,
    met: Ids,
    favourChart: v.pipe(v.array(Count), v.maxLength(MAX_CHART_POINTS)),
  }),
});

/** The checkpoint of version 1 of saved runs and of replays. See `checkpoint-migration.ts`. */
export const Version1CheckpointSchema = v.object({
  ...v.omit(CheckpointSchema, ['picksOwed', 'migratedAt']).entries,
  players: v.pipe(
    v.array(
      v.object({
        ...v.pick(SavedPlayer, ['build', 'health', 'special', 'offer']).entries,
        rerolls: Count,
      }),
    ),
    v.length(1),
  ),
});

/**
 * The progress that a run carries from one wave to the next. It holds no enemies or shots, so it
 * still loads after the game's rules change.
 */
export type Checkpoint = v.InferOutput<typeof CheckpointSchema>;

/** The start of a run. Together with the players' commands, it determines every tick. */
export interface RunStart {
  options: RunOptions;
  /** `null` for a new run. */
  checkpoint: Checkpoint | null;
}

/** Whether the checkpoint, if there is one, has as many players as the options have gladiators. */
export const hasMatchingPlayerCount = ({ options, checkpoint }: RunStart): boolean =>
  checkpoint === null || checkpoint.players.length === options.gladiators.length;

export const RunStartSchema: v.GenericSchema<unknown, RunStart> = v.pipe(
  v.object({ options: RunOptionsSchema, checkpoint: v.nullable(CheckpointSchema) }),
  v.check(
    (start) => hasMatchingPlayerCount(start),
    'The checkpoint is for another number of players',
  ),
);
