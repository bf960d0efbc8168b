import * as v from 'valibot';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** What one player did in a co-op match. `revivals` counts the allies that they brought back. */
export const PlayerTallySchema = v.object({
  kills: Count,
  parries: Count,
  damage: Count,
  revivals: Count,
});

export type PlayerTally = v.InferOutput<typeof PlayerTallySchema>;
