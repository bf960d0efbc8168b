// Measures the notice that a player gets of each threat, by trying to be hurt by it as soon as can be.
import { distance } from '@void-gladiator/shared';
import { step } from '../step.ts';
import { touchesStrip } from '../systems/geometry.ts';
import { project } from '../view/project.ts';
import { NEVER } from './arena.ts';

/** Every object within a piece of content that has this key. */
export function objectsWith(key, value) {
  if (typeof value !== 'object' || value === null) return [];
  const within = Object.values(value).flatMap((part) => objectsWith(key, part));
  return key in value ? [value, ...within] : within;
}

export const hazardName = ({ name, radius, warnTicks }) =>
  `${name} (radius ${radius}, warning ${warnTicks})`;

function threatsIn({ enemies, zones, shots }) {
  return [
    ...enemies.map((enemy) => ({ name: enemy.kind, thing: enemy, source: enemy.id })),
    ...zones
      .filter(({ type }) => type === 'hazard')
      .map((zone) => ({ name: hazardName(zone.hazard), thing: zone, source: zone.id })),
    ...shots
      .filter(({ side }) => side === 'enemy')
      .map((shot) => ({ name: `${shot.look} shot`, thing: shot, source: shot.source.id })),
  ];
}

/** Plays the next tick in a copy of the run, with the player on the threat and all else harmless. */
function wouldHarm(state, { thing, source }) {
  const copy = JSON.parse(JSON.stringify(state));
  const { world } = copy;
  world.shots = world.shots.filter(({ id }) => id === thing.id);
  world.zones = world.zones.filter(({ id }) => id === thing.id);
  for (const enemy of world.enemies) if (enemy.id !== thing.id) enemy.entranceTicks = NEVER;
  Object.assign(copy.players[0], { x: thing.x, y: thing.y, safeTicks: 0 });
  step(copy, []);
  const { events, players } = project(copy);
  if (thing.hazard?.slowsTo) return players[0].slowed;
  return events.some((event) => event.type === 'hurt' && event.source === source);
}

/**
 * `notice` maps each threat that has harmed to the fewest Views that had shown it by then. A lunge
 * or a blink is a threat of its own: only a warning on the ground that it crosses counts for it.
 */
export function watch(arena) {
  const notice = new Map();
  const shownTicks = new Map();
  const spent = new Set();
  const warningOf = new Map();
  const note = (name, ticks) => notice.set(name, Math.min(ticks, notice.get(name) ?? Infinity));

  function noteRushes(before, after) {
    for (const enemy of after.enemies) {
      const was = before.enemies.find(({ id }) => id === enemy.id);
      if (!was || enemy.pose !== 'strike' || distance(was, enemy) < 1e-6) continue;
      const warning = warningOf.get(enemy.id);
      const isTrue = warning && touchesStrip({ ...warning, radius: 0.01 }, enemy, 0);
      note(`${enemy.look} rush`, isTrue ? shownTicks.get(warning.id) : 0);
    }
  }

  function noteAimLines(before, after) {
    for (const zone of before.zones.filter(({ look }) => look === 'sight')) {
      const isLoosed = after.shots.some(({ id }) => !before.shots.some((shot) => shot.id === id));
      if (isLoosed && !after.zones.some(({ id }) => id === zone.id))
        note('aim line', shownTicks.get(zone.id));
    }
  }

  function tick() {
    const { state, player } = arena;
    const before = arena.view();
    for (const { id } of [...before.markers, ...before.enemies, ...before.zones])
      shownTicks.set(id, (shownTicks.get(id) ?? 0) + 1);
    for (const zone of state.world.zones)
      if (zone.type === 'warning') warningOf.set(zone.enemy, zone);

    // Of threats that are alike, the oldest is the first that can harm.
    const tried = new Set(spent);
    for (const threat of threatsIn(state.world)) {
      if (tried.has(threat.name)) continue;
      tried.add(threat.name);
      if (!wouldHarm(state, threat)) continue;
      note(threat.name, shownTicks.get(threat.source) ?? 0);
      spent.add(threat.name);
    }

    player.safeTicks = NEVER;
    arena.tick();
    noteRushes(before, arena.view());
    noteAimLines(before, arena.view());
  }

  return {
    notice,
    wait(ticks) {
      for (let i = 0; i < ticks; i++) tick();
    },
  };
}
