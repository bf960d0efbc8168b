import type { Rgb } from '@void-gladiator/protocol';
import { THEME } from './theme.ts';

/**
 * The co-op players' colours, by seat. They avoid the amber of enemy shots, the red of hazards and
 * the magenta of champions.
 */
const COOP_PLAYER_COLORS: readonly Rgb[] = [THEME.accent, 0x6cf06c, 0x6f8cff, 0xfff06a];

export const coopPlayerColor = (seat: number): Rgb => COOP_PLAYER_COLORS[seat] ?? THEME.plain;
