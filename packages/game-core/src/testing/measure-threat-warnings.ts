// Measures how many ticks of warning a player gets before each threat, by trying to get hurt by it
// as early as possible.
import { distance } from '@void-gladiator/shared';
import { step } from '../step.ts';
import { touchesCapsule } from '../systems/physics/geometry.ts';
import { projectView } from '../view/project-view.ts';
import { UNREACHABLY_LARGE } from './arena.ts';

/** Returns every object nested anywhere in `value` that has this key. */
export function findObjectsWithKey(key, value) {
  if (typeof value !== 'object' || value === null) return [];
  const within = Object.values(value).flatMap((part) => findObjectsWithKey(key, part));
  return key in value ? [value, ...within] : within;
}

export const describeHazard = ({ name, radius, warnTicks }) =>
  `${name} (radius ${radius}, warning ${warnTicks})`;

function threatsIn({ enemies, zones, shots }) {
  return [
    ...enemies.map((enemy) => ({ name: enemy.kind, entity: enemy, source: enemy.id })),
    ...zones
      .filter(({ type }) => type === 'hazard')
      .map((zone) => ({ name: describeHazard(zone.hazard), entity: zone, source: zone.id })),
    ...shots
      .filter(({ side }) => side === 'enemy')
      .map((shot) => ({ name: `${shot.look} shot`, entity: shot, source: shot.source.id })),
  ];
}

/**
 * Plays the next tick in a copy of the run, with the player on top of the threat and all other
 * threats disabled.
 */
function wouldHarm(state, { entity, source }) {
  const copy = JSON.parse(JSON.stringify(state));
  const { world } = copy;
  world.shots = world.shots.filter(({ id }) => id === entity.id);
  world.zones = world.zones.filter(({ id }) => id === entity.id);
  for (const enemy of world.enemies)
    if (enemy.id !== entity.id) enemy.entranceTicks = UNREACHABLY_LARGE;
  const pulls = entity.hazard?.pullsUnitsPerSecond !== undefined;
  const x = entity.x + (pulls ? 1 : 0);
  Object.assign(copy.players[0], { x, y: entity.y, invulnerableTicks: 0 });
  step(copy, []);
  const { events, players } = projectView(copy);
  if (pulls) return players[0].x !== x;
  if (entity.hazard?.slowsTo) return players[0].slowed;
  return events.some((event) => event.type === 'hurt' && event.source === source);
}

/**
 * Returns `wait`, which advances the run, and `warningTicks`, which maps each threat to the fewest
 * ticks that it was visible before it could hurt. A lunge or teleport is a separate threat, and
 * only a warning zone that covers its path counts as its warning.
 */
export function measureThreatWarnings(arena) {
  const warningTicks = new Map();
  const shownTicks = new Map();
  const measured = new Set();
  const warningOf = new Map();
  const record = (name, ticks) =>
    warningTicks.set(name, Math.min(ticks, warningTicks.get(name) ?? Infinity));

  function recordRushes(before, after) {
    for (const enemy of after.enemies) {
      const previous = before.enemies.find(({ id }) => id === enemy.id);
      if (!previous || enemy.pose !== 'strike' || distance(previous, enemy) < 1e-6) continue;
      const warning = warningOf.get(enemy.id);
      const isAccurate = warning && touchesCapsule({ ...warning, radius: 0.01 }, enemy, 0);
      record(`${enemy.look} rush`, isAccurate ? shownTicks.get(warning.id) : 0);
    }
  }

  function recordAimLines(before, after) {
    for (const zone of before.zones.filter(({ look }) => look === 'sight')) {
      const isFired = after.shots.some(({ id }) => !before.shots.some((shot) => shot.id === id));
      if (isFired && !after.zones.some(({ id }) => id === zone.id))
        record('aim line', shownTicks.get(zone.id));
    }
  }

  function tick() {
    const { state, player } = arena;
    const before = arena.view();
    for (const { id } of [...before.markers, ...before.enemies, ...before.zones])
      shownTicks.set(id, (shownTicks.get(id) ?? 0) + 1);
    for (const zone of state.world.zones)
      if (zone.type === 'warning') warningOf.set(zone.enemy, zone);

    // Only the oldest threat of each name is tried, since it is the first that can hurt.
    const tried = new Set(measured);
    for (const threat of threatsIn(state.world)) {
      if (tried.has(threat.name)) continue;
      tried.add(threat.name);
      if (!wouldHarm(state, threat)) continue;
      record(threat.name, shownTicks.get(threat.source) ?? 0);
      measured.add(threat.name);
    }

    player.invulnerableTicks = UNREACHABLY_LARGE;
    arena.tick();
    const after = arena.view();
    recordRushes(before, after);
    recordAimLines(before, after);
  }

  return {
    warningTicks,
    wait(ticks) {
      for (let i = 0; i < ticks; i++) tick();
    },
  };
}
