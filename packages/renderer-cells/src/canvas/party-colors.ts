import type { Rgb } from '@void-gladiator/protocol';
import { THEME } from './theme.ts';

/** By seat. None is the amber of enemy shots, the red of hazards or the magenta of champions. */
const PARTY_COLORS: readonly Rgb[] = [THEME.accent, 0x6cf06c, 0x6f8cff, 0xfff06a];

export const partyColor = (seat: number): Rgb => PARTY_COLORS[seat] ?? THEME.plain;
