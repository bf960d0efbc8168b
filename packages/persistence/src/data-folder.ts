import { resolve } from 'node:path';
import envPaths from 'env-paths';

export function dataFolder(): string {
  return resolve(
    process.env.VOID_GLADIATOR_HOME || envPaths('void-gladiator', { suffix: '' }).data,
  );
}
