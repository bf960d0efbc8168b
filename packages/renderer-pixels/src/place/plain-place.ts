import type { FloorLook, PlaceArt } from '@void-gladiator/protocol';
import { mixColors } from '../canvas/rgb.ts';

const DEFAULT_FLOOR: FloorLook = { ground: 0x1c1a26, grain: 0x38344a, wall: 0x4d476c };

/** Returns a place with bare walls and no crowd, for a replay whose floor has no art. */
export function createPlainPlace({ ground, grain, wall }: FloorLook = DEFAULT_FLOOR): PlaceArt {
  // The glyph look's ground is nearly black, and would show no shadows.
  const floor = mixColors(ground, grain, 0.6);
  return {
    palette: { f: floor, g: grain, W: wall, w: mixColors(ground, wall, 0.5), k: ground },
    ground: floor,
    light: wall,
    shade: 0,
    floor: { tiles: [['f']], specks: [{ rows: ['g'], count: 200 }] },
    wall: { face: ['W', ...Array<string>(6).fill('w')], top: ['W', 'w', 'w'], ornaments: [] },
    stands: ['k'],
    vent: { bars: ['wk'], rim: ['w'] },
  };
}
