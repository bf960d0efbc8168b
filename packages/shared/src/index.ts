// Vectors, angles, seeded random numbers and hashing. Each gives the same bits on every engine.
export * from './angle.ts';
export type * from './clock.ts';
export * from './hash.ts';
export * from './random.ts';
export * from './text.ts';
export * from './time.ts';
export * from './utf8.ts';
export * from './vector.ts';
