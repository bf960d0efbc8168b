import type { Act, Wave } from '../vocabulary/wave.ts';
import { actOne } from './act-one.ts';

const CAMPAIGN = [actOne].flatMap((act) => act.waves.map((wave) => ({ act, wave })));

export const LAST_WAVE = CAMPAIGN.length;

function entryAt(number: number): { act: Act; wave: Wave } {
  const entry = CAMPAIGN[number - 1];
  if (!entry) throw new RangeError(`There is no wave ${number}.`);
  return entry;
}

/** Waves count from 1. */
export const waveAt = (number: number): Wave => entryAt(number).wave;

export const actOf = (number: number): Act => entryAt(number).act;
