import { lookup } from '../lookup.ts';
import type { GladiatorKind } from '../vocabulary/gladiator.ts';
import { secutor } from './secutor.ts';

export const GLADIATORS: Readonly<Record<string, GladiatorKind>> = { secutor };

export const gladiatorKind = lookup('gladiator', GLADIATORS);
