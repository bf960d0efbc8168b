import { createReadableSeed } from '@void-gladiator/content';
import { createRandom } from '@void-gladiator/shared';
import type { Platform } from '../platform.ts';

/** A new seed, made of words so that a player can pass it on. */
export const randomSeed = ({ freshId }: Pick<Platform, 'freshId'>): string =>
  createReadableSeed(createRandom(freshId()));
