import type { LevelLegend } from './world-format.ts';

/** Plate `p` opens gate `d`, and plate `q` opens gate `e`. */
export const TWO_CHANNELS: LevelLegend = {
  p: { thing: 'plate', channel: 'a' },
  d: { thing: 'gate', channel: 'a' },
  q: { thing: 'plate', channel: 'b' },
  e: { thing: 'gate', channel: 'b' },
};
