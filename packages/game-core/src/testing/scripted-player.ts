// A player that sees only the View: each tick it takes the safest of nine moves.
import { ARENA, DIRECTIONS } from '@void-gladiator/protocol';
import { distance, distanceToSegment, offset, withLength } from '@void-gladiator/shared';

const WAYS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

function dangerAt(view, point, ticks) {
  const near = (gap, room) => Math.max(0, 1 - gap / room);
  let danger = 0;
  for (const shot of view.shots.filter(({ hostile }) => hostile)) {
    const then = { x: shot.x + shot.vx * ticks, y: shot.y + shot.vy * ticks };
    danger += 4 * near(distance(point, then), 3);
  }
  for (const enemy of view.enemies) danger += 3 * near(distance(point, enemy) - enemy.radius, 7);
  for (const zone of view.zones.filter(({ hostile }) => hostile)) {
    const end = offset(zone, zone.facing, zone.length);
    danger += 2 * near(distanceToSegment(point, zone, end) - zone.radius, 2.5);
  }
  const toWall = Math.min(point.x, point.y, ARENA.width - point.x, ARENA.height - point.y);
  const goal = view.pickups[0] ?? view.enemies[0] ?? point;
  return danger + near(toWall, 6) + distance(point, goal) / 80;
}

export function scriptedActions(view) {
  const [me] = view.players;
  if (me.offer) return [{ type: 'confirm' }];
  const dangerOf = (way) =>
    [1, 3, 5, 8].reduce((sum, ticks) => {
      const by = withLength(way, me.speed * ticks);
      return sum + dangerAt(view, { x: me.x + by.x, y: me.y + by.y }, ticks) / ticks;
    }, 0);
  const best = WAYS.map((way) => ({ ...way, danger: dangerOf(way) })).reduce((a, b) =>
    b.danger < a.danger ? b : a,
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
