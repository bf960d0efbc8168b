import * as v from 'valibot';
import { Count } from '../schemas/number-schemas.ts';

/** What one player did in a co-op match. `revivals` counts the partners that they brought back. */
export const PlayerTallySchema = v.object({
  kills: Count,
  parries: Count,
  damage: Count,
  revivals: Count,
});

export type PlayerTally = v.InferOutput<typeof PlayerTallySchema>;
