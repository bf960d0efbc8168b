import { BUILT_IN_WORLD_LEGEND } from '../legend.ts';
import type { BuiltInWorld } from '../world-format.ts';
import { BASICS } from './basics.ts';
import { COMBINATIONS } from './combinations.ts';
import { NOUNS_AND_HAZARDS } from './nouns-and-hazards.ts';

/** The first world. Each proof teaches one word or idea, and uses only those taught before it. */
export const PRIMER_WORLD: BuiltInWorld = {
  version: 1,
  rules: 1,
  id: 'primer',
  title: 'Primer',
  color: '#7fe0a0',
  legend: BUILT_IN_WORLD_LEGEND,
  levels: [...BASICS, ...NOUNS_AND_HAZARDS, ...COMBINATIONS],
};
