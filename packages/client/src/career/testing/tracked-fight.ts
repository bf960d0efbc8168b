import { FEATS, SCHOOL_TIERS, UPGRADES } from '@void-gladiator/content';
import { summarizeRun } from '@void-gladiator/game-core/internals';
import { createEmptyArena, UNREACHABLY_LARGE } from '@void-gladiator/game-core/testing';
import { measureGoal } from '../fight-facts.ts';
import { createRunTracker } from '../run-tracker.ts';

/** The ids of `count` cards that `matches` accepts. */
export const findCards = (count, matches) =>
  Object.keys(UPGRADES)
    .filter((id) => matches(UPGRADES[id]))
    .slice(0, count);

export const schoolCards = (school, count = SCHOOL_TIERS.mastery) =>
  findCards(count, ({ schools, bargain }) => schools.join() === school && !bargain);

/**
 * A real run in an empty arena, with a tracker watching it. `earned` collects the feats that it
 * earns. Each method plays some ticks, and returns the fight.
 */
export function createTrackedFight({
  wave = 1,
  coins = 0,
  hearts = 99,
  saved = null,
  ...options
} = {}) {
  const arena = createEmptyArena({ firstWave: wave, ...options });
  const { state, player } = arena;
  player.shop.coins = coins;
  player.health = hearts;
  const match = { options: state.options, view: arena.view, summary: () => summarizeRun(state) };
  const tracker = createRunTracker(match, saved);
  const earned = new Set();

  function tick(...actions) {
    arena.tick(...actions);
    const facts = tracker.update();
    for (const [id, { goal }] of Object.entries(FEATS))
      if (measureGoal(goal, facts) >= goal.target) earned.add(id);
    return fight;
  }

  function until(isDone, ...actions) {
    for (let ticks = 0; !isDone(); ticks++) {
      if (ticks > 3000) throw new Error(`Never reached ${isDone}`);
      tick(...actions);
    }
    return fight;
  }

  const wound = (enemy, source, damage) =>
    state.world.queuedDamage.push({ enemy: enemy.id, player: 0, source, damage });
  const happensAgain =
    (type, from = arena.eventsOf(type).length) =>
    () =>
      arena.eventsOf(type).length > from;

  function dashPast(addObstacle) {
    until(() => arena.view().players[0].dashes >= 1);
    Object.assign(player, { x: 20, y: 20, facing: 0 });
    addObstacle();
    tick({ type: 'dash' }).wait(8);
    state.world.enemies = [];
    return fight;
  }

  const fight = {
    arena,
    earned,
    tracker,
    tick,
    until,
    repeat(count, play) {
      for (let index = 0; index < count; index++) play(fight, index);
      return fight;
    },
    wait: (ticks) => fight.repeat(ticks, () => tick()),
    /** Changes the state, and plays a tick. */
    set(change) {
      change(state);
      return tick();
    },
    dash: () => dashPast(() => {}),
    parry: () => dashPast(() => arena.enemyShot(25, 20, 0.5)),
    dashThrough: () => dashPast(() => arena.dummy(24, 20)),
    fire: () => tick({ type: 'fire_press' }, { type: 'fire_release' }),
    special() {
      player.special = 1;
      return until(happensAgain('special'), { type: 'special' });
    },
    getHit() {
      player.invulnerableTicks = 0;
      arena.enemyShot(player.x + 2, player.y, 0.5);
      return until(happensAgain('hurt')).wait(5);
    },
    /** Adds enemies that stand still, far from the player, each with `changes`. */
    crowd(count, changes = {}) {
      for (let index = 0; index < count; index++)
        Object.assign(
          arena.dummy(50 + (index % 6) * 4, 6 + Math.floor(index / 6) * 4),
          structuredClone(changes),
        );
      return tick();
    },
    killAll(source = 'gun') {
      for (const enemy of state.world.enemies) wound(enemy, source, UNREACHABLY_LARGE);
      return until(() => state.world.enemies.length === 0);
    },
    /** Kills an enemy that has as much health as `damage` adds up to, by those sources. */
    slay(kind, damage = { gun: 100 }) {
      const health = Object.values(damage).reduce((sum, each) => sum + each);
      const enemy = arena.enemy(kind, 60, 20, { health, maxHealth: health });
      for (const [source, amount] of Object.entries(damage)) wound(enemy, source, amount);
      return until(() => enemy.health <= 0);
    },
    clearWave() {
      Object.assign(state.world, { enemies: [], markers: [] });
      state.wave.spawnQueue = [];
      return until(() => state.wave.stage !== 'fighting');
    },
    reachPick: () => fight.clearWave().until(() => player.offer !== null),
    /** Clears the wave, takes no card, and starts the next. */
    nextWave() {
      const { number } = fight.clearWave().arena.state.wave;
      state.wave.offersDue = [];
      until(() => state.wave.number > number);
      state.wave.spawnQueue = state.wave.spawnQueue.map((spawn) => ({
        ...spawn,
        atTick: UNREACHABLY_LARGE,
      }));
      return fight;
    },
    /** Clears waves until `last` is cleared. */
    clearUpTo: (last) => fight.repeat(last - state.wave.number, fight.nextWave).clearWave(),
  };
  return fight;
}
