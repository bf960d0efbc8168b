import { ALLIES, COINS, FAVOUR } from '@void-gladiator/content';
import { expect } from 'vitest';
import { createEmptyArena, keepMoving } from '../testing/arena.ts';
import { testSchool } from '../testing/card-checks.ts';
import {
  addScatteredPosts,
  BASE,
  clearWave,
  countCoins,
  damageScaleOn,
  expectAllyBlows,
  expectBlows,
  expectSeekers,
  expectStun,
  expectTimer,
  holdFavour,
  killAt,
  parry,
  pickUpCoin,
  ticksIn,
  ticksUntilEffect,
} from '../testing/card-fights.ts';

function extraPayForWave(build, prepare = () => {}) {
  const [paid, usual] = [build, []].map((each) => {
    const arena = createEmptyArena({ build: each });
    prepare(arena);
    clearWave(arena);
    return arena.player.shop.coins;
  });
  return paid - usual;
}

function takeHit(arena) {
  arena.enemyShot(21, 20, 0.5);
  arena.wait(10);
}

testSchool('crowd', {
  bonus({ arena }, level, percent) {
    const pullsFromAfar = (each) => {
      const coin = { id: 99, look: COINS.look, x: 21 + BASE.magnetRange, y: 20, ticksLeft: 99 };
      each.state.world.pickups.push(coin);
      each.wait(20);
      return each.player.shop.coins > 0;
    };
    expect([arena, createEmptyArena()].map(pullsFromAfar)).toEqual([true, false]);
    const post = arena.post(70, 20);
    holdFavour(arena, level - 1);
    expect(damageScaleOn(arena, post)).toBe(1);
    holdFavour(arena, level);
    expect(damageScaleOn(arena, post)).toBeCloseTo(1 + percent / 100);
  },
  mastery({ arena }, spearLevel, perSecond, damage, lionLevel) {
    const posts = addScatteredPosts(arena, 9);
    holdFavour(arena, spearLevel - 1);
    arena.wait(ticksIn(1));
    expectBlows(posts, 0, damage);
    holdFavour(arena, spearLevel);
    arena.wait(ticksIn(1));
    expectBlows(posts, perSecond, damage);

    const alliesAt = (level) => {
      holdFavour(arena, level);
      arena.wait(ticksIn(1));
      return (arena.view().allies ?? []).map(({ look }) => look);
    };
    expect([lionLevel - 1, lionLevel].map(alliesAt)).toEqual([[], ['lion']]);
    arena.wait(ticksIn(2));
    expect(new Set(posts.flatMap(({ blows }) => blows))).toContain(
      ALLIES.lion.attack.effect.damage,
    );
  },

  showman: ({ raises }) => raises('unitsPerSecond', 'favourRate'),
  bloodlust({ arena }, every, hearts) {
    arena.player.health = 1;
    for (let i = 1; i < every; i++) killAt(arena, 70, 35);
    expect(arena.player.health).toBe(1);
    killAt(arena, 70, 35);
    expect(arena.player.health).toBe(1 + hearts);
  },
  patron({ arena }, coins, percent) {
    expect(extraPayForWave(['patron'])).toBe(coins);
    arena.player.special = 0;
    pickUpCoin(arena);
    expect(arena.player.special).toBeCloseTo(percent / 100);
  },
  'coin-toss'({ arena }, count, damage) {
    pickUpCoin(arena);
    expectSeekers(arena, count, damage);
  },
  hecklers({ arena }, seconds, damage, stunSeconds) {
    const post = arena.post(70, 30);
    expectTimer(arena, seconds);
    expectBlows([post], 1, damage);
    expectStun(arena, post, stunSeconds);
  },
  roar({ arena }, seconds, level, damage) {
    const around = [arena.post(10, 20), arena.post(20, 32)];
    arena.state.favour.points = FAVOUR.pointsPerLevel - 1;
    killAt(arena, 70, 35);
    arena.wait(15);
    expectBlows(around, 2, damage);

    holdFavour(arena, level - 1);
    expect(() => ticksUntilEffect(arena)).toThrow();
    holdFavour(arena, level);
    expectTimer(arena, seconds);
    expectBlows(around, 2, damage);
  },
  limelight({ arena }, level, every, times) {
    const shotsOfVolleysAt = (favour) =>
      Array.from({ length: every * 2 }, () => {
        holdFavour(arena, favour);
        arena.state.world.shots = [];
        arena.player.gunCooldownTicks = 0;
        arena.shoot();
        return arena.shots('player').length;
      });
    const cycle = [...Array(every - 1).fill(1), times];
    expect(shotsOfVolleysAt(level - 1)).toEqual(Array(every * 2).fill(1));
    expect(shotsOfVolleysAt(level)).toEqual([...cycle, ...cycle]);
  },
  mastiff({ arena }, damage, perSecond) {
    expectAllyBlows(arena, [arena.post(45, 30)], perSecond, damage);
  },
  daredevil({ arena }, percent) {
    const posts = [0, 5].map((beyond) => arena.post(20 + COINS.closeRange + beyond, 20));
    expect(posts.map((post) => damageScaleOn(arena, post))).toEqual([1 + percent / 100, 1]);
    const favourForKillAt = (x) => {
      arena.state.favour.points = 0;
      killAt(arena, x, 25);
      return arena.state.favour.points;
    };
    expect(favourForKillAt(22)).toBeGreaterThan(favourForKillAt(70));
  },
  'war-chest'({ arena }, coins, percent) {
    const post = arena.post(70, 20);
    arena.player.shop.coins = coins - 1;
    expect(damageScaleOn(arena, post)).toBe(1);
    pickUpCoin(arena);
    expect(damageScaleOn(arena, post)).toBeCloseTo(1 + percent / 100);
  },
  haggler({ arena }) {
    const plain = createEmptyArena();
    for (const each of [arena, plain]) {
      for (let i = 0; i < 12; i++) parry(each, 10);
      clearWave(each);
      each.until(() => each.player.offer);
    }
    expect(arena.player.shop.coins).toBeGreaterThan(plain.player.shop.coins);
    const [less, usual] = [arena, plain].map((each) => each.view().players[0].offer.shop);
    less.forEach(({ item, price }, i) => expect(price, item).toBeLessThan(usual[i].price));
  },
  'curtain-call'({ arena }, levels, coins) {
    holdFavour(arena, 4);
    keepMoving(arena);
    arena.useSpecial();
    expect([arena.view().hud.favour, countCoins(arena)]).toEqual([4 + levels, coins]);
  },
  'thumbs-down'({ arena }, every, damage) {
    const post = arena.post(70, 5);
    for (let i = 1; i < every; i++) killAt(arena, 70, 35);
    arena.tick();
    expect(post.blows).toEqual([]);
    killAt(arena, 70, 35);
    arena.tick();
    expectBlows([post], 1, damage);
  },
  wager({ arena, adds }, hearts, coins, percent) {
    adds('maxHealth', -hearts);
    expect([extraPayForWave(['wager']), extraPayForWave(['wager'], takeHit)]).toEqual([coins, 0]);
    const post = arena.post(70, 20);
    expect(damageScaleOn(arena, post)).toBeCloseTo(1 + percent / 100);
    takeHit(arena);
    expect(damageScaleOn(arena, post)).toBe(1);
  },
});
