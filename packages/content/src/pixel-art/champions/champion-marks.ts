import type { SpritePalette } from '@void-gladiator/protocol';
import { RESERVED_COLORS } from '../../looks/reserved-colors.ts';

/** The magenta that marks every elite and boss: light, middle and dark. */
export const CHAMPION_MARKS: SpritePalette = {
  M: 0xffd0ff,
  m: RESERVED_COLORS.champion,
  n: 0x9c3cb8,
};
