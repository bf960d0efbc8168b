// Where a run starts from. These are stored formats: a field never changes its meaning.
import * as v from 'valibot';
import { MAX_PLAYERS } from './codec/measures.ts';
import { printableTextSchema } from './control-characters.ts';
import type { RunOptions } from './run.ts';

const MAX_IDS = 1000;
const LAST_WAVE = 10_000;
const MAX_CHART_POINTS = 100_000;

const Text = printableTextSchema(0, 1000);
const Ids = v.pipe(v.array(Text), v.maxLength(MAX_IDS));
const Amount = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));
const Count = v.pipe(Amount, v.integer());
const Wave = v.pipe(Count, v.minValue(1), v.maxValue(LAST_WAVE));
const Generator = v.pipe(v.number(), v.safeInteger());
const OfferKind = v.picklist(['upgrade', 'edict', 'encore']);

export const RunOptionsSchema: v.GenericSchema<unknown, RunOptions> = v.object({
  mode: v.picklist(['campaign', 'daily', 'blitz', 'training']),
  seed: Text,
  difficulty: Text,
  gladiators: v.pipe(v.array(Text), v.minLength(1), v.maxLength(MAX_PLAYERS)),
  firstWave: Wave,
  names: v.exactOptional(v.pipe(v.array(Text), v.maxLength(MAX_PLAYERS))),
});

const Fighter = v.object({
  /** Upgrade ids in the order taken. */
  build: Ids,
  health: Amount,
  special: v.pipe(Amount, v.maxValue(1)),
  rerolls: Count,
  /** The cards that are waiting for an answer. */
  offer: v.nullable(v.object({ kind: OfferKind, cards: v.pipe(Ids, v.minLength(1)) })),
});

export const CheckpointSchema = v.object({
  wave: Wave,
  /** `null` at the wave's start. Once it is cleared, the offers still to be made before the next. */
  offersDue: v.nullable(v.pipe(v.array(OfferKind), v.maxLength(MAX_IDS))),
  edicts: Ids,
  players: v.pipe(v.array(Fighter), v.maxLength(MAX_PLAYERS)),
  favour: v.object({ points: Amount, peak: Count }),
  random: v.object({ offers: Generator, combat: Generator }),
  won: v.boolean(),
  tally: v.object({
    score: Amount,
    ticks: Count,
    kills: Count,
    parries: Count,
    met: Ids,
    favourChart: v.pipe(v.array(Count), v.maxLength(MAX_CHART_POINTS)),
  }),
});

/** What a run carries from wave to wave. It holds no entity, so it outlasts changes to the rules. */
export type Checkpoint = v.InferOutput<typeof CheckpointSchema>;

/** With its commands, this fixes every tick. A new run has no checkpoint. */
export interface RunStart {
  options: RunOptions;
  checkpoint: Checkpoint | null;
}

export const hasEveryPlayer = ({ options, checkpoint }: RunStart): boolean =>
  checkpoint === null || checkpoint.players.length === options.gladiators.length;

export const RunStartSchema: v.GenericSchema<unknown, RunStart> = v.pipe(
  v.object({ options: RunOptionsSchema, checkpoint: v.nullable(CheckpointSchema) }),
  v.check((start) => hasEveryPlayer(start), 'The checkpoint is for another number of players'),
);

/** A run that can be continued. It keeps its id however often that happens. */
export interface SavedRun extends RunStart {
  id: string;
  /** An ISO timestamp. */
  savedAt: string;
  /** Whether any of it was fought below full speed. */
  slowed: boolean;
  checkpoint: Checkpoint;
}

export interface SavedRunListing extends SavedRun {
  isOpenElsewhere: boolean;
}
