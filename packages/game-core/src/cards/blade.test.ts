import { BLADES } from '@void-gladiator/content';
import { distance } from '@void-gladiator/shared';
import { expect } from 'vitest';
import { testSchool } from '../testing/card-checks.ts';
import {
  BASE,
  damageScaleOn,
  expectAllyBlows,
  expectBlows,
  expectPiercingShots,
  expectSeekers,
  expectShots,
  expectTimer,
  hitOnce,
  killAt,
  SHOT_DAMAGE,
} from '../testing/card-fights.ts';
import { fireSingleShot } from '../testing/measure-stats.ts';

testSchool('blade', {
  bonus({ adds }, pierce, blades) {
    adds('pierce', pierce);
    adds('blades', blades);
  },
  mastery({ arena, adds, times }, blades, factor) {
    adds('blades', blades);
    times('bladeDamage', factor);
    const orbits = Array.from({ length: BLADES.wideningTicks }, () => {
      arena.tick();
      return distance(arena.view().shots[0], arena.player);
    });
    expect(Math.max(...orbits)).toBeGreaterThan(BLADES.orbit * 1.5);
    expect(orbits.at(-1)).toBeCloseTo(BLADES.orbit);
  },

  whetstone: ({ raises }) => raises('damage', 'bladeDamage'),
  fork({ adds, lowers }, more) {
    adds('shotsPerVolley', more);
    lowers('damage');
  },
  skewer: ({ raises }) => raises('pierce', 'range'),
  'circling-blades'({ arena, adds }, count) {
    adds('blades', count);
    const post = arena.post(20, 20 + BLADES.orbit);
    arena.wait(Math.round(1 / BLADES.turnsPerTick));
    expectBlows([post], count, BASE.bladeDamage);
  },
  splinter({ arena }, count, damage) {
    hitOnce(arena, arena.post(30, 20));
    for (const shard of arena.shots('player')) expect(shard.vx).toBeCloseTo(0);
    expectShots(arena, count, damage);
  },
  shrapnel({ arena }, count, damage) {
    killAt(arena, 50, 20);
    expectShots(arena, count, damage);
  },
  'returning-steel'({ arena }) {
    fireSingleShot(arena);
    arena.until(() => arena.shots('player')[0].vx < 0);
    const line = [arena.post(30, 20), arena.post(40, 20)];
    arena.until(() => arena.shots('player').length === 0);
    expectBlows(line, 2, SHOT_DAMAGE);
  },
  chakram({ arena }, seconds, damage) {
    arena.post(75, 20);
    expectTimer(arena, seconds);
    expectPiercingShots(arena, 1, damage, 2);
  },
  executioner({ arena }, percent) {
    const isSlainAt = (share) => {
      const post = arena.post(28, 20, 1000);
      post.health = post.maxHealth * share + SHOT_DAMAGE;
      hitOnce(arena, post);
      arena.state.world.enemies = [];
      return post.health === 0;
    };
    const share = percent / 100;
    expect([isSlainAt(share - 0.005), isSlainAt(share + 0.005)]).toEqual([true, false]);

    const elite = arena.enemy('duelist', 26, 20, { health: SHOT_DAMAGE + 1 });
    hitOnce(arena, elite);
    expect(elite.health).toBe(1);
  },
  'blade-guard'({ arena, adds }, blades) {
    adds('blades', blades);
    arena.enemyShot(20, 20 + BLADES.orbit, 0, 0.1);
    arena.until(() => arena.shots('enemy').length === 0, 1 / BLADES.turnsPerTick);
  },
  grindstone({ arena, adds }, blades, damage) {
    adds('blades', blades);
    const post = arena.post(20 + BLADES.orbit, 24);
    arena.until(() => post.blows.length > 0);
    expectSeekers(arena, 1, damage);
  },
  'sword-dance'({ arena }, count, damage) {
    arena.useSpecial();
    arena.state.world.zones = [];
    expectPiercingShots(arena, count, damage, 2);
  },
  'first-blood'({ arena }, factor) {
    const post = arena.post(60, 20);
    expect([damageScaleOn(arena, post), damageScaleOn(arena, post)]).toEqual([factor, 1]);
  },
  'flying-sword'({ arena }, damage, perSecond) {
    expectAllyBlows(arena, [arena.post(50, 30)], perSecond, damage);
  },
});
