// Tells the page, after it has reloaded, that the reload was for a restored backup.
import { readTabValue, writeTabValue } from '../storage/tab-values.ts';

const KEY = 'void-gladiator-restored';

export function reloadAfterRestore(): void {
  writeTabValue(KEY, 'true');
  location.reload();
}

/** Returns true once after `reloadAfterRestore`. */
export function takeRestoredFlag(): boolean {
  const isSet = readTabValue(KEY) !== null;
  writeTabValue(KEY, null);
  return isSet;
}
