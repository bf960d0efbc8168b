import { createGetterById } from '../lookup.ts';
import type { GladiatorKind } from '../types/gladiator.ts';
import { bestiarius } from './bestiarius.ts';
import { dimachaerus } from './dimachaerus.ts';
import { murmillo } from './murmillo.ts';
import { retiarius } from './retiarius.ts';
import { secutor } from './secutor.ts';
import { thraex } from './thraex.ts';

export const GLADIATORS: Readonly<Record<string, GladiatorKind>> = {
  secutor,
  murmillo,
  retiarius,
  thraex,
  dimachaerus,
  bestiarius,
};

export const getGladiatorKind = createGetterById('gladiator', GLADIATORS);
