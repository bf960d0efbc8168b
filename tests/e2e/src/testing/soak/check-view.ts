import { COINS, LIMITS } from '@void-gladiator/content';
import { ARENA_SIZE, quantizeView } from '@void-gladiator/protocol';

const MAX_ENCODED_ALLIES = 256;

export const countWhere = (list, isCounted) =>
  list.reduce((count, item) => count + Number(isCounted(item)), 0);

/** For each kind of thing in a View, its cap and how to count it. */
const CAPS = {
  enemies: [LIMITS.enemies, ({ enemies, markers }) => enemies.length + markers.length],
  // Orbiting blades and gathered shots are drawn as shots, with negative ids.
  shots: [LIMITS.shots, ({ shots }) => countWhere(shots, ({ id }) => !(id < 0))],
  zones: [LIMITS.zones, ({ zones }) => zones.length],
  coins: [LIMITS.coins, ({ pickups }) => countWhere(pickups, ({ look }) => look === COINS.look)],
  pickups: [LIMITS.coins + 16, ({ pickups }) => pickups.length],
  allies: [MAX_ENCODED_ALLIES, ({ allies = [] }) => allies.length],
  events: [LIMITS.eventsPerTick, ({ events }) => events.length],
};
const LISTS_WITH_POSITIONS = [
  'players',
  'enemies',
  'shots',
  'zones',
  'pickups',
  'markers',
  'allies',
];

function pathToBadNumber(value) {
  if (typeof value === 'number') return Number.isFinite(value) ? null : ` is ${value}`;
  if (typeof value !== 'object' || value === null) return null;
  for (const key of Object.keys(value)) {
    const rest = pathToBadNumber(value[key]);
    if (rest) return `.${key}${rest}`;
  }
  return null;
}

/** This runs on every tick, and is several times faster than finding the path. */
function hasBadNumber(value) {
  if (typeof value === 'number') return !Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return false;
  if (Array.isArray(value)) return value.some(hasBadNumber);
  for (const key in value) if (hasBadNumber(value[key])) return true;
  return false;
}

const isOutside = ({ x, y }) => x < 0 || x > ARENA_SIZE.width || y < 0 || y > ARENA_SIZE.height;

/** Returns a description of what is wrong with a View, or `null` if nothing is. */
export function findViewProblem(view) {
  if (hasBadNumber(view)) return `view${pathToBadNumber(view)}`;
  for (const list of LISTS_WITH_POSITIONS) {
    const stray = view[list]?.find(isOutside);
    if (stray) return `one of the ${list} is outside the arena: ${JSON.stringify(stray)}`;
  }
  if (view.players.some(({ coins }) => coins < 0)) return 'a purse is in debt';
  return findCountOverCap(CAPS, view);
}

export function findCountOverCap(caps, subject) {
  for (const [things, [cap, countIn]] of Object.entries(caps)) {
    const count = countIn(subject);
    if (count > cap) return `${count} ${things} are over the cap of ${cap}`;
  }
  return null;
}

/** Returns a description of what a replay or a guest would not be sent, or `null` if nothing. */
export function findCodecLoss(view) {
  const sent = quantizeView(view);
  const cut = [...LISTS_WITH_POSITIONS, 'events'].find(
    (list) => (sent[list]?.length ?? 0) !== (view[list]?.length ?? 0),
  );
  return cut ? `the codec drops some of the ${view[cut].length} ${cut}` : null;
}
