import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** Returns `VOID_GLADIATOR_HOME` if it is set, or else the usual folder for data on this system. */
export function findDataFolder(): string {
  return resolve(
    process.env.VOID_GLADIATOR_HOME || envPaths('void-gladiator', { suffix: '' }).data,
  );
}
