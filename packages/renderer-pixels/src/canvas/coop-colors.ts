import type { Rgb } from '@void-gladiator/protocol';
import { SIGNAL_COLORS } from './signal-colors.ts';

/**
 * The co-op players' colours, by seat. They avoid the amber of enemy shots, the red of hazards and
 * the magenta of champions.
 */
const COOP_PLAYER_COLORS: readonly Rgb[] = [SIGNAL_COLORS.player, 0x6cf06c, 0x6f8cff, 0xfff06a];

export const coopPlayerColor = (seat: number): Rgb =>
  COOP_PLAYER_COLORS[seat] ?? SIGNAL_COLORS.white;
