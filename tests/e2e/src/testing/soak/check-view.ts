import { LIMITS } from '@void-gladiator/content';
import { ARENA_SIZE } from '@void-gladiator/protocol';

/** The maximum length of each list in a View. A spawn marker counts as an enemy. */
const MAX_COUNTS = { ...LIMITS, pickups: 16 };
const LISTS_WITH_POSITIONS = ['players', 'enemies', 'shots', 'zones', 'pickups', 'markers'];

function pathToBadNumber(value) {
  if (typeof value === 'number') return Number.isFinite(value) ? null : ` is ${value}`;
  if (typeof value !== 'object' || value === null) return null;
  for (const key of Object.keys(value)) {
    const rest = pathToBadNumber(value[key]);
    if (rest) return `.${key}${rest}`;
  }
  return null;
}

const isOutside = ({ x, y }) => x < 0 || x > ARENA_SIZE.width || y < 0 || y > ARENA_SIZE.height;

/** Returns a description of what is wrong with a View, or `null` if nothing is. */
export function findViewProblem(view) {
  const path = pathToBadNumber(view);
  if (path) return `view${path}`;
  for (const list of LISTS_WITH_POSITIONS) {
    const stray = view[list].find(isOutside);
    if (stray) return `one of the ${list} is outside the arena: ${JSON.stringify(stray)}`;
  }
  for (const list in MAX_COUNTS) {
    const count = view[list].length + (list === 'enemies' ? view.markers.length : 0);
    if (count > MAX_COUNTS[list]) return `${count} ${list} are over the cap of ${MAX_COUNTS[list]}`;
  }
  return null;
}
