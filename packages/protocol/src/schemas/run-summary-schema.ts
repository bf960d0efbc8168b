// Validates a run's summary when it is read from a replay or received from a host.
import * as v from 'valibot';
import { printableTextSchema } from '../control-characters.ts';
import { MAX_PLAYERS } from '../max-players.ts';
import type { RunSummary } from '../run.ts';
import { Count } from './number-schemas.ts';

const Text = printableTextSchema(0, 200);
const Texts = v.pipe(v.array(Text), v.maxLength(10_000));

export const RunSummarySchema: v.GenericSchema<RunSummary> = v.object({
  outcome: v.picklist(['fell', 'won', 'quit']),
  score: Count,
  wave: Count,
  ticks: Count,
  kills: Count,
  parries: Count,
  killedBy: v.nullable(Text),
  build: Texts,
  favourChart: v.pipe(
    v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(100))),
    v.maxLength(100_000),
  ),
  met: Texts,
  masteries: v.exactOptional(Texts),
  damage: v.exactOptional(
    v.pipe(v.array(v.pipe(v.record(Text, Count), v.maxEntries(1000))), v.maxLength(MAX_PLAYERS)),
  ),
});
