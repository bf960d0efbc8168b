import type { Looks } from '@void-gladiator/protocol';

export const FLOOR_LOOKS: Looks['floors'] = {
  sand: { ground: 0x0d0c18, grain: 0x2c2942, wall: 0x4d476c },
  pillars: { ground: 0x08121a, grain: 0x213744, wall: 0x46657a },
  vents: { ground: 0x140d0c, grain: 0x3a2b27, wall: 0x6e564c },
};
