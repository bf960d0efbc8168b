import * as v from 'valibot';

export const numberBetween = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

export const integerBetween = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(numberBetween(min, max), v.integer());

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
