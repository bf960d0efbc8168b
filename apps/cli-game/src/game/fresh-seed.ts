import { randomUUID } from 'node:crypto';
import { seedWords } from '@void-gladiator/content';
import { createRandom } from '@void-gladiator/shared';

export const freshSeed = (): string => seedWords(createRandom(randomUUID()));
