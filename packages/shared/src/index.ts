// Basics for every package: vectors, angles, seeded random numbers, hashing, text and time. The
// maths gives bit-identical results on every JavaScript engine.
export * from './angle.ts';
export * from './calendar-day.ts';
export * from './clamp.ts';
export type * from './clock.ts';
export * from './escape-control-characters.ts';
export * from './escape-invisible.ts';
export * from './find-by-id.ts';
export * from './graphemes.ts';
export { hashJson } from './hash.ts';
export * from './parse-jsonc.ts';
export * from './random.ts';
export * from './byte-units.ts';
export * from './capitalize.ts';
export * from './tick-rate.ts';
export * from './utf8.ts';
export * from './vector.ts';
export * from './wrap.ts';
export * from './inflate-with-limit.ts';
