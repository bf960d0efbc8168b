// Rules that hold for the whole set of cards. What each one does is tested in its school's file.
import { GLADIATORS, SCHOOL_TIERS, SCHOOLS, UPGRADES } from '@void-gladiator/content';
import { expect, test } from 'vitest';
import { statsOf } from '../state/loadout.ts';
import { drawCards } from '../systems/picks/draw-upgrades.ts';
import { createEmptyArena } from '../testing/arena.ts';
import { upgradesOf } from '../testing/card-checks.ts';
import { STAT_MEASURERS } from '../testing/measure-stats.ts';

const CARDS = Object.entries(UPGRADES);
const FUSIONS = CARDS.filter(([, { fusionOf }]) => fusionOf);
const PARENTS = FUSIONS.flatMap(([, { fusionOf }]) => fusionOf);

/** Players have had these from the start, and saved runs name them. */
const FIRST_UPGRADES = `
  aegis blood-oath bloodlust cinder-step circling-blades cold-blood concussion echo featherweight
  fervour fork glare heavy-shot lightning lion-heart momentum parting-shot pitch pyre quick-hands
  rearguard ricochet riposte scent second-wind showman shrapnel skewer snare spite splinter
  thunderclap whetstone zeal`;
const FIRST_FUSIONS = 'apotheosis hailstorm hall-of-mirrors phalanx tempest whirlwind wildfire';

/** Stats that give a gladiator something new to do, as opposed to more of the same. */
const BEHAVIOUR_STATS = ['blades', 'bounces', 'homingTurnsPerSecond', 'shotsReturn'];

test('there are at least 72 upgrades and 14 fusions', () => {
  expect(CARDS.length - FUSIONS.length).toBeGreaterThanOrEqual(72);
  expect(FUSIONS.length).toBeGreaterThanOrEqual(14);
});

test('the first 34 upgrades and 7 fusions are still there, and open to a new career', () => {
  const [upgrades, fusions] = [FIRST_UPGRADES, FIRST_FUSIONS].map((ids) => ids.trim().split(/\s+/));
  expect(upgrades.filter((id) => !UPGRADES[id].fusionOf)).toHaveLength(34);
  expect(fusions.filter((id) => UPGRADES[id].fusionOf)).toHaveLength(7);
  expect([...upgrades, ...fusions].filter((id) => UPGRADES[id].unlockable)).toEqual([]);
});

test('two cards in three change what happens, and not only a number', () => {
  const changesWhatHappens = ([, { triggers, changes = [] }]) =>
    triggers || changes.some(({ stat }) => BEHAVIOUR_STATS.includes(stat));
  expect(CARDS.filter(changesWhatHappens).length / CARDS.length).toBeGreaterThanOrEqual(2 / 3);
});

test('a card is a parent of at most one fusion, and no fusion needs a locked card', () => {
  expect(new Set(PARENTS).size).toBe(PARENTS.length);
  const locked = [...PARENTS, ...FUSIONS.map(([id]) => id)].filter((id) => UPGRADES[id].unlockable);
  expect(locked).toEqual([]);
});

test.each(Object.keys(SCHOOLS))('%s has a file of checks', (school) => {
  expect(Object.keys(import.meta.glob('./*.test.ts'))).toContain(`./${school}.test.ts`);
});

test.each(Object.keys(SCHOOLS))('a new career can master %s without a bargain', (school) => {
  const open = upgradesOf(school).filter((id) => !UPGRADES[id].unlockable && !UPGRADES[id].bargain);
  expect(open.length).toBeGreaterThanOrEqual(SCHOOL_TIERS.mastery);
});

test('every text fits on a card, and none speaks of arena units or ticks', () => {
  const schoolPerks = Object.values(SCHOOLS).flatMap(({ bonus, mastery }) => [bonus, mastery]);
  const gladiators = Object.values(GLADIATORS).flatMap((kind) => [kind, kind.special]);
  for (const { text } of [...Object.values(UPGRADES), ...schoolPerks, ...gladiators]) {
    expect(text.length, text).toBeLessThanOrEqual(100);
    expect(text).not.toMatch(/\b(units?|ticks?|radius)\b/i);
  }
});

const statChanges = CARDS.flatMap(([id, { changes = [] }]) =>
  changes.filter(({ stat }) => STAT_MEASURERS[stat]).map(({ stat }) => [id, stat]),
);

test.each(statChanges)('%s gives the %s that its card shows', (id, stat) => {
  const arena = createEmptyArena({ build: [id] });
  const shown = statsOf(arena.player)[stat];
  // Measurements count whole ticks, so they can be off by a few percent.
  expect(Math.abs(STAT_MEASURERS[stat](arena) / shown - 1)).toBeLessThan(0.05);
});

test.each(FUSIONS)('%s is offered once both its parents are held', (id, { fusionOf }) => {
  const isOffered = (build) => {
    const { state, player } = createEmptyArena({ build });
    return drawCards(state, player, CARDS.length, []).includes(id);
  };
  expect([[fusionOf[0]], [fusionOf[1]], fusionOf].map(isOffered)).toEqual([false, false, true]);
});
