// Each check is given the numbers parsed from its card's text, so a card with wrong text fails
// here.
import {
  BLADES,
  PLAYER_BODY,
  getGladiatorKind,
  GUN,
  SLOW_MOTION_FACTOR,
  UPGRADES,
} from '@void-gladiator/content';
import { TICKS_PER_SECOND } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import { statsOf } from '../../state/loadout.ts';
import {
  DASH_ACTION,
  createEmptyArena,
  FIRE_PRESS_ACTION,
  healthLost,
  UNREACHABLY_LARGE,
} from '../../testing/arena.ts';
import { STAT_MEASURERS, parseNumbersInText, fireSingleShot } from '../../testing/measure-stats.ts';
import { shotHeadingTurns } from '../combat/shots.ts';
import { drawRandomUpgrades } from '../picks/draw-upgrades.ts';

const { stats: BASE } = getGladiatorKind('secutor');
const SHOT_DAMAGE = BASE.damage * GUN.manualAimBonus;
const DASH_END_X = 20 + BASE.dashDistance;

const ticksIn = (seconds) => Math.round(seconds * TICKS_PER_SECOND);
const measure = (stat, build) => STAT_MEASURERS[stat](createEmptyArena({ build }));

/**
 * Returns assertions on how an upgrade changes stats. A fusion is compared with its two parents
 * alone.
 */
function statAssertions(id) {
  const parents = UPGRADES[id].fusionOf ?? [];
  const both = (stat) => [measure(stat, [...parents, id]), measure(stat, parents)];
  return {
    raises: (...stats) => stats.map(both).forEach(([now, was]) => expect(now).toBeGreaterThan(was)),
    lowers: (...stats) => stats.map(both).forEach(([now, was]) => expect(now).toBeLessThan(was)),
    adds: (stat, by) => expect(both(stat).reduce((now, was) => now - was)).toBeCloseTo(by, 0),
    times: (stat, by) => expect(both(stat).reduce((now, was) => now / was)).toBeCloseTo(by),
  };
}

function dash(arena) {
  arena.tick(DASH_ACTION);
  arena.wait(6);
}

function parry(arena) {
  arena.enemyShot(27, 20, 0.5, 1);
  arena.tick(DASH_ACTION);
  arena.until(() => arena.eventsOf('parry').length > 0, 8);
}

const killAt = (arena, x, y) => arena.kill(arena.enemy('mite', x, y, { facing: 0 }));

/** Expects `count` triggered shots in flight, and that the first deals `damage` to a target. */
function expectShots(arena, count, damage) {
  const shots = arena.shots('player').filter(({ fromGun }) => !fromGun);
  expect(shots).toHaveLength(count);
  const [shot] = shots;
  arena.state.world.shots = [shot];
  const dummy = arena.dummy(shot.x + shot.vx * 2, shot.y + shot.vy * 2);
  arena.player.invulnerableTicks = UNREACHABLY_LARGE;
  arena.wait(3);
  expect(healthLost(dummy)).toBe(damage);
}

function expectFire(arena, at, seconds, damagePerSecond) {
  const dummy = arena.dummy(at.x, at.y);
  arena.wait(TICKS_PER_SECOND);
  expect(healthLost(dummy)).toBeCloseTo(damagePerSecond);
  const ticks = TICKS_PER_SECOND + arena.until(() => arena.zones('ember').length === 0);
  expect(ticks / TICKS_PER_SECOND).toBeCloseTo(seconds, 0.5);
}

/** Holds fire until the condition is true, and returns the number of volleys fired. */
function volleysUntil(arena, condition) {
  arena.tick(FIRE_PRESS_ACTION);
  arena.until(condition);
  arena.tick({ type: 'fire_release' });
  return arena.eventsOf('fire').length;
}

const addDummies = (arena, count, x) =>
  Array.from({ length: count }, (_, i) =>
    arena.dummy(x + (i % 3) * 5, 8 + Math.floor(i / 3) * 4.5),
  );

const CHECKS = {
  whetstone: ({ raises }) => raises('damage'),
  'quick-hands': ({ raises }) => raises('shotsPerSecond'),
  fork({ adds, lowers }, more) {
    adds('shotsPerVolley', more);
    lowers('damage');
  },
  skewer: ({ raises }) => raises('pierce', 'range'),
  ricochet({ arena, raises }) {
    raises('bounces');
    const pair = [arena.dummy(30, 20), arena.dummy(30, 30)];
    fireSingleShot(arena);
    arena.wait(30);
    expect(pair.map(healthLost)).toEqual([SHOT_DAMAGE, SHOT_DAMAGE]);
  },
  scent({ arena, raises }) {
    raises('range');
    fireSingleShot(arena);
    const aside = arena.dummy(36, 27);
    arena.wait(30);
    expect(healthLost(aside)).toBe(SHOT_DAMAGE);
  },
  lightning({ arena }, leaps, damage) {
    arena.dummy(30, 20);
    const others = addDummies(arena, leaps + 2, 28).map((dummy) =>
      Object.assign(dummy, { y: dummy.y + 18 }),
    );
    fireSingleShot(arena);
    arena.wait(15);
    expect(others.map(healthLost).filter(Boolean)).toEqual(Array(leaps).fill(damage));
  },
  pitch({ arena }, damagePerSecond, seconds) {
    const dummy = arena.dummy(30, 20);
    fireSingleShot(arena);
    arena.until(() => arena.view().enemies[0].burning);
    expect(1 + arena.until(() => !arena.view().enemies[0].burning)).toBe(ticksIn(seconds));
    expect(healthLost(dummy)).toBeCloseTo(SHOT_DAMAGE + damagePerSecond * seconds);
  },
  shrapnel({ arena }, count, damage) {
    killAt(arena, 50, 20);
    expectShots(arena, count, damage);
  },
  'blood-oath'({ times, adds }, factor, hearts) {
    times('damage', factor);
    adds('maxHealth', -hearts);
  },
  splinter({ arena }, count, damage) {
    const dummy = arena.dummy(30, 20);
    fireSingleShot(arena);
    arena.until(() => healthLost(dummy) > 0);
    for (const shard of arena.shots('player')) expect(shard.vx).toBeCloseTo(0);
    expectShots(arena, count, damage);
  },
  rearguard({ arena }, every, damage) {
    expect(volleysUntil(arena, () => arena.shots('player').some(({ vx }) => vx < 0))).toBe(every);
    expectShots(arena, 1, damage);
  },
  pyre({ arena }, damage) {
    const [near, far] = [arena.dummy(54, 20), arena.dummy(74, 20)];
    killAt(arena, 50, 20);
    arena.wait(15);
    expect([near, far].map(healthLost)).toEqual([damage, 0]);
  },
  concussion({ arena }, every, seconds) {
    arena.dummy(26, 20);
    const isStunned = () => arena.view().enemies[0].pose === 'stunned';
    volleysUntil(arena, isStunned);
    expect(arena.eventsOf('hit')).toHaveLength(every);
    expect(1 + arena.until(() => !isStunned())).toBe(ticksIn(seconds));
  },
  glare({ arena }, every, damage) {
    const far = arena.dummy(75, 20);
    expect(volleysUntil(arena, () => healthLost(far) > 0)).toBe(every);
    arena.wait(15);
    expect(healthLost(far)).toBe(damage);
  },
  'heavy-shot'({ raises, lowers }) {
    raises('damage', 'pierce');
    lowers('shotsPerSecond');
  },

  'second-wind'({ adds, lowers }, more) {
    adds('dashes', more);
    lowers('dashCooldownTicks');
  },
  'cinder-step'({ arena }, seconds, damagePerSecond) {
    dash(arena);
    expectFire(arena, { x: 25, y: 20 }, seconds, damagePerSecond);
  },
  thunderclap({ arena }, damage) {
    const dummy = arena.dummy(DASH_END_X + 4, 20);
    dash(arena);
    arena.wait(15);
    expect(healthLost(dummy)).toBe(damage);
    expect(dummy.x).toBeGreaterThan(DASH_END_X + 5);
  },
  riposte({ arena, raises }, damage) {
    raises('parryRadius');
    const archer = arena.dummy(60, 20);
    parry(arena);
    arena.wait(30);
    expect(healthLost(archer)).toBe(damage);
  },
  'parting-shot'({ arena }, count, damage) {
    arena.tick(DASH_ACTION);
    expectShots(arena, count, damage);
  },
  snare({ arena }, damage, seconds) {
    dash(arena);
    const dummy = arena.dummy(20, 20);
    arena.tick();
    expect(arena.until(() => arena.view().enemies[0].pose !== 'stunned')).toBe(ticksIn(seconds));
    expect(healthLost(dummy)).toBe(damage);
  },
  momentum({ arena }) {
    parry(arena);
    expect(arena.view().players[0].dashes).toBe(BASE.dashes);
  },
  'cold-blood'({ arena }, seconds) {
    arena.enemyShot(60, 5, 0.5, 30);
    const [shot] = arena.shots('enemy');
    const { vx } = shot;
    parry(arena);
    expect(shot.vx).toBeCloseTo(vx / SLOW_MOTION_FACTOR);
    expect(arena.until(() => shot.vx === vx)).toBe(ticksIn(seconds));
  },
  featherweight({ adds, raises }, dashes, hearts) {
    adds('dashes', dashes);
    raises('unitsPerSecond');
    adds('maxHealth', -hearts);
  },

  'lion-heart': ({ adds }, hearts) => adds('maxHealth', hearts),
  'circling-blades'({ arena, adds }, count, damage) {
    adds('blades', count);
    const dummy = arena.dummy(20, 20 + BLADES.orbit);
    arena.until(() => healthLost(dummy) > 0);
    expect(healthLost(dummy)).toBe(damage);
  },
  zeal: ({ raises }) => raises('specialRate'),
  showman: ({ raises }) => raises('unitsPerSecond', 'favourRate'),
  spite({ arena }, damage) {
    const around = [arena.dummy(10, 20), arena.dummy(20, 30)];
    arena.enemyShot(22 + PLAYER_BODY.hurtClearRadius, 20, 0, 0);
    arena.enemyShot(21, 20, 0.5);
    arena.wait(20);
    expect(around.map(healthLost)).toEqual([damage, damage]);
    expect(arena.shots('enemy')).toEqual([]);
  },
  bloodlust({ arena }, every, hearts) {
    arena.player.health = 1;
    for (let i = 1; i < every; i++) killAt(arena, 70, 35);
    expect(arena.player.health).toBe(1);
    killAt(arena, 70, 35);
    expect(arena.player.health).toBe(1 + hearts);
  },
  echo({ arena }, seconds) {
    arena.useSpecial();
    expect(arena.until(() => arena.eventsOf('special').length === 2)).toBe(ticksIn(seconds));
    expect(arena.zones('lance')).toHaveLength(1);
    arena.wait(ticksIn(seconds) * 2);
    expect(arena.eventsOf('special')).toHaveLength(2);
  },
  aegis({ arena }, seconds) {
    arena.useSpecial();
    const dummy = arena.dummy(20, 20);
    const isHurt = () =>
      Object.assign(dummy, { x: 20, y: 20 }) && arena.eventsOf('hurt').length > 0;
    expect(arena.until(isHurt)).toBe(ticksIn(seconds));
  },
  fervour({ arena }, factor, seconds) {
    arena.useSpecial();
    arena.tick(FIRE_PRESS_ACTION);
    expect(2 + arena.until(() => !arena.view().players[0].frenzied)).toBe(ticksIn(seconds));
    const expected = factor * BASE.shotsPerSecond * seconds;
    expect(Math.abs(arena.eventsOf('fire').length - expected)).toBeLessThanOrEqual(1);
  },

  wildfire({ arena }, seconds, damagePerSecond) {
    killAt(arena, 50, 20);
    expectFire(arena, { x: 50, y: 20 }, seconds, damagePerSecond);
  },
  tempest({ arena }, count, damage) {
    const dummies = addDummies(arena, count + 1, DASH_END_X + 5);
    dash(arena);
    expect(dummies.map(healthLost).filter(Boolean)).toEqual(Array(count).fill(damage));
  },
  whirlwind({ adds, lowers }, blades) {
    adds('blades', blades);
    lowers('dashCooldownTicks');
  },
  'hall-of-mirrors'({ arena }, damage) {
    const line = [arena.dummy(50, 20), arena.dummy(75, 20)];
    parry(arena);
    arena.wait(15);
    expect(line.map(healthLost)).toEqual([damage, damage]);
  },
  hailstorm({ arena }, count, damage) {
    killAt(arena, 50, 20);
    expectShots(arena, count, damage);

    const fused = createEmptyArena({ build: [...UPGRADES.hailstorm.fusionOf, 'hailstorm'] });
    killAt(fused, 50, 20);
    const seeker = fused.shots('player').find(({ look }) => look === 'seeker');
    const course = shotHeadingTurns(seeker);
    fused.dummy(50, 8);
    fused.tick();
    expect(shotHeadingTurns(seeker)).not.toBeCloseTo(course);
  },
  phalanx({ adds, lowers }, more) {
    adds('shotsPerVolley', more);
    lowers('fanTurns');
  },
  apotheosis({ arena }, percent) {
    arena.useSpecial();
    expect(arena.view().players[0].special).toBeCloseTo(percent / 100);
  },
};

test('each upgrade and fusion has a check', () => {
  expect(Object.keys(CHECKS).sort()).toEqual(Object.keys(UPGRADES).sort());
});

test.each(Object.entries(UPGRADES))('%s does what its text says', (id, { text }) => {
  CHECKS[id](
    { arena: createEmptyArena({ build: [id] }), ...statAssertions(id) },
    ...parseNumbersInText(text),
  );
});

const statChanges = Object.entries(UPGRADES).flatMap(([id, { changes = [] }]) =>
  changes.map(({ stat }) => [id, stat]),
);

test.each(statChanges)('%s gives the %s that its card shows', (id, stat) => {
  const shown = statsOf(createEmptyArena({ build: [id] }).player)[stat];
  // Measurements count whole ticks, so they can be off by a few percent.
  expect(Math.abs(measure(stat, [id]) / shown - 1)).toBeLessThan(0.05);
});

test('where Cinder Step’s fire and Wildfire’s overlap, each burns as its card says', () => {
  const build = ['cinder-step', 'wildfire'];
  const arena = createEmptyArena({ build });
  dash(arena);
  killAt(arena, 25, 20);
  const dummy = arena.dummy(25, 20);
  arena.wait(TICKS_PER_SECOND);
  const [cinder, wildfire] = build.map((id) => parseNumbersInText(UPGRADES[id].text)[1]);
  expect(healthLost(dummy)).toBeCloseTo(cinder + wildfire);
});

test.each(Object.entries(UPGRADES).filter(([, { fusionOf }]) => fusionOf))(
  '%s is offered once both its parents are held',
  (id, { fusionOf }) => {
    const offered = (build) => {
      const { state, player } = createEmptyArena({ build });
      return drawRandomUpgrades(state.random.offers, player, 1, (each) => each === id);
    };
    expect([[fusionOf[0]], [fusionOf[1]], fusionOf].map(offered)).toEqual([[], [], [id]]);
  },
);
