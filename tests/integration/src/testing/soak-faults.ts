import { LIMITS } from '@void-gladiator/content';
import { ARENA } from '@void-gladiator/protocol';

/** The most of each that a View may hold. A marker is an enemy to come, and counts as one. */
const CAPS = { ...LIMITS, pickups: 16 };
const PLACED = ['players', 'enemies', 'shots', 'zones', 'pickups', 'markers'];

function pathToBadNumber(value) {
  if (typeof value === 'number') return Number.isFinite(value) ? null : ` is ${value}`;
  if (typeof value !== 'object' || value === null) return null;
  for (const key of Object.keys(value)) {
    const rest = pathToBadNumber(value[key]);
    if (rest) return `.${key}${rest}`;
  }
  return null;
}

const isOutside = ({ x, y }) => x < 0 || x > ARENA.width || y < 0 || y > ARENA.height;

/** What is wrong with a View, in words; `null` if nothing is. */
export function faultIn(view) {
  const path = pathToBadNumber(view);
  if (path) return `view${path}`;
  for (const list of PLACED) {
    const stray = view[list].find(isOutside);
    if (stray) return `one of the ${list} is outside the arena: ${JSON.stringify(stray)}`;
  }
  for (const list in CAPS) {
    const count = view[list].length + (list === 'enemies' ? view.markers.length : 0);
    if (count > CAPS[list]) return `${count} ${list} are over the cap of ${CAPS[list]}`;
  }
  return null;
}
