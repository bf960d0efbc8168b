// A simple bot for tests. It reads only the View, and each tick takes the safest of nine moves.
import { ARENA_SIZE, DIRECTIONS } from '@void-gladiator/protocol';
import { distance, distanceToSegment, offsetPoint, withLength } from '@void-gladiator/shared';

const MOVES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

const LOOKAHEAD_TICKS = [1, 3, 5, 8];

/** Returns 1 at a distance of 0, falling to 0 at `range` and beyond. */
const closeness = (gap, range) => Math.max(0, 1 - gap / range);

/** Returns a function that rates how dangerous a point will be after `ticks`. */
function createDangerRating({ shots, zones, enemies, pickups }, player, ticks) {
  // Threats that are too far away to matter wherever the player moves are skipped, for speed.
  const reach = player.speed * ticks + 1;
  const nearShots = shots
    .filter(({ hostile }) => hostile)
    .map((shot) => ({ x: shot.x + shot.vx * ticks, y: shot.y + shot.vy * ticks }))
    .filter((shot) => distance(player, shot) < reach + 3);
  const nearEnemies = enemies.filter((enemy) => distance(player, enemy) - enemy.radius < reach + 7);
  const nearZones = zones
    .filter(({ hostile }) => hostile)
    .map((zone) => ({ zone, end: offsetPoint(zone, zone.facing, zone.length) }))
    .filter(({ zone, end }) => distanceToSegment(player, zone, end) - zone.radius < reach + 2.5);
  const { width, height } = ARENA_SIZE;
  const goal = pickups[0] ?? enemies[0];

  return (point) => {
    let danger = 0;
    for (const shot of nearShots) danger += 4 * closeness(distance(point, shot), 3);
    for (const enemy of nearEnemies)
      danger += 3 * closeness(distance(point, enemy) - enemy.radius, 7);
    for (const { zone, end } of nearZones)
      danger += 2 * closeness(distanceToSegment(point, zone, end) - zone.radius, 2.5);
    const toWall = Math.min(point.x, point.y, width - point.x, height - point.y);
    return danger + closeness(toWall, 6) + (goal ? distance(point, goal) / 80 : 0);
  };
}

/** Returns the first player's actions for the next tick. */
export function chooseScriptedActions(view) {
  const [me] = view.players;
  if (me.offer) return [{ type: 'confirm' }];
  const ratings = LOOKAHEAD_TICKS.map((ticks) => createDangerRating(view, me, ticks));
  const dangerOf = (move) =>
    LOOKAHEAD_TICKS.reduce((sum, ticks, i) => {
      const by = withLength(move, me.speed * ticks);
      return sum + ratings[i]({ x: me.x + by.x, y: me.y + by.y }) / ticks;
    }, 0);
  const best = MOVES.map((move) => ({ x: move.x, y: move.y, danger: dangerOf(move) })).reduce(
    (a, b) => (b.danger < a.danger ? b : a),
  );
  const wanted = { up: best.y < 0, down: best.y > 0, left: best.x < 0, right: best.x > 0 };
  return [
    ...DIRECTIONS.map((direction) => ({
      type: wanted[direction] ? 'move_start' : 'move_stop',
      direction,
    })),
    ...(best.danger > 3.5 ? [{ type: 'dash' }] : []),
    ...(view.enemies.some(({ pose }) => pose !== 'entering') ? [{ type: 'special' }] : []),
  ];
}
