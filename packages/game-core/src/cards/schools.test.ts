import { LAST_WAVE, SCHOOL_TIERS, SCHOOLS, UPGRADES } from '@void-gladiator/content';
import { createRandom, pickRandom } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import { grantReadyMadeBuild } from '../systems/picks/draw-upgrades.ts';
import { createEmptyArena, DASH_ACTION } from '../testing/arena.ts';
import { silence, upgradesOf } from '../testing/card-checks.ts';
import { hitOnce, ticksIn } from '../testing/card-fights.ts';
import { chooseScriptedActions } from '../testing/scripted-player.ts';
import { summarizeRun } from '../view/summary.ts';

const SCHOOL_IDS = Object.keys(SCHOOLS);

const cardsOf = (school, count) => upgradesOf(school).slice(0, count);
const schoolIn = (build, school) =>
  createEmptyArena({ build })
    .view()
    .players[0].schools.find(({ id }) => id === school);

test.each(SCHOOL_IDS)('enough cards of %s give its bonus, and then its mastery', (school) => {
  const { bonus, mastery } = SCHOOL_TIERS;
  const standings = [bonus - 1, bonus, mastery - 1, mastery].map((count) =>
    schoolIn(cardsOf(school, count), school),
  );
  expect(standings).toMatchObject([
    { tier: 'none', nextAt: bonus },
    { tier: 'bonus', nextAt: mastery },
    { tier: 'bonus', nextAt: mastery },
    { tier: 'mastery', nextAt: null },
  ]);
});

test('copies of a card count once, and a card of two schools counts for both', () => {
  const copies = Array(SCHOOL_TIERS.bonus).fill('whetstone');
  expect(schoolIn(copies, 'blade')).toMatchObject({ count: 1, tier: 'none' });
  for (const school of UPGRADES.thunderclap.schools)
    expect(schoolIn(['thunderclap'], school).count).toBe(1);
});

test('only the first two schools to have enough cards are mastered', () => {
  const build = ['wind', 'flame', 'storm'].flatMap((school) =>
    cardsOf(school, SCHOOL_TIERS.mastery),
  );
  expect(summarizeRun(createEmptyArena({ build }).state).masteries).toEqual(['wind', 'flame']);
  expect(schoolIn(build, 'storm')).toMatchObject({ tier: 'bonus', nextAt: null });
});

test('a card says which tier it would complete', () => {
  const completedBy = (count) => {
    const build = cardsOf('storm', count);
    const arena = createEmptyArena({ build: build.slice(0, -1) });
    arena.player.offer = { kind: 'upgrade', cards: build.slice(-1), selected: 0 };
    const [{ schools }] = arena.view().players[0].offer.cards;
    return schools.find(({ id }) => id === 'storm').completes;
  };
  const { bonus, mastery } = SCHOOL_TIERS;
  expect([bonus, bonus + 1, mastery].map(completedBy)).toEqual(['bonus', 'none', 'mastery']);
});

test('a mastery multiplies the damage of its own school’s cards, and of nothing else', () => {
  const others = upgradesOf('storm').filter((id) => id !== 'lightning');
  for (const id of others) silence(UPGRADES[id]);
  const damageWith = (count) => {
    const build = ['pitch', 'lightning', ...others.slice(0, count - 1)];
    const arena = createEmptyArena({ build });
    arena.post(28, 24);
    hitOnce(arena, arena.post(28, 20));
    arena.wait(20);
    return arena.player.damageDealt;
  };
  const [before, after] = [SCHOOL_TIERS.mastery - 1, SCHOOL_TIERS.mastery].map(damageWith);
  expect(after).toMatchObject({
    lightning: before.lightning * SCHOOL_TIERS.masteryDamageScale,
    pitch: before.pitch,
    gun: before.gun,
  });
});

/** Fights a crowd of wave 30 for ten seconds, and returns the damage dealt. */
function damageToCrowd(build) {
  const arena = createEmptyArena({ build, firstWave: LAST_WAVE, autoFire: true });
  const kinds = ['mite', 'mite', 'mite', 'archer', 'hound', 'spindle'];
  const random = createRandom('crowd');
  const spots = Array.from({ length: 40 }, (_, i) => [4 + (i % 8) * 10, 4 + Math.floor(i / 8) * 8]);
  for (let tick = 0; tick < ticksIn(10); tick++) {
    // Each enemy that falls is replaced, and the player cannot be hurt.
    while (arena.state.world.enemies.length < 40)
      arena.enemy(pickRandom(random, kinds), ...pickRandom(random, spots));
    arena.player.invulnerableTicks = 2;
    arena.tick(...chooseScriptedActions(arena.view()), DASH_ACTION);
  }
  return Object.values(arena.player.damageDealt).reduce((sum, damage) => sum + damage);
}

/** A card for each wave before the last: the school's own, and then those that a draw would add. */
function masteredBuild(school) {
  const { state, player } = createEmptyArena({ build: cardsOf(school, SCHOOL_TIERS.mastery) });
  grantReadyMadeBuild(state, player, LAST_WAVE - 1 - player.build.length);
  return player.build;
}

let freshDamage;

test.each(SCHOOL_IDS)('a %s build at wave 30 deals ten times a fresh gladiator’s damage', (id) => {
  freshDamage ??= damageToCrowd([]);
  const ratio = damageToCrowd(masteredBuild(id)) / freshDamage;
  expect(ratio).toBeGreaterThanOrEqual(10);
});
