// Declares the tests that a card, a bonus or a mastery does what its text says. A check is given the
// numbers in the text. It must pass with them, and fail when any one of them is changed.
import { SCHOOL_TIERS, SCHOOLS, UPGRADES } from '@void-gladiator/content';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createEmptyArena } from './arena.ts';
import { parseNumbersInText, STAT_MEASURERS } from './measure-stats.ts';

/** The ids of a school's upgrades, with those that belong to no other school first. */
export const upgradesOf = (school) =>
  Object.keys(UPGRADES)
    .filter((id) => UPGRADES[id].schools.includes(school) && !UPGRADES[id].fusionOf)
    .sort((a, b) => UPGRADES[a].schools.length - UPGRADES[b].schools.length);

/** Makes a card or a bonus do nothing until the test ends. It still counts toward its schools. */
export function silence(perk) {
  for (const field of ['changes', 'triggers', 'damageBonus'].filter((name) => perk[name])) {
    const spy = vi.spyOn(perk, field, 'get').mockReturnValue(undefined);
    onTestFinished(() => spy.mockRestore());
  }
}

/** Returns a build that gives a school's bonus or its mastery, and nothing else. */
export function buildWithOnly(school, tier) {
  const build = upgradesOf(school).slice(0, SCHOOL_TIERS[tier]);
  for (const id of build) silence(UPGRADES[id]);
  if (tier === 'mastery') silence(SCHOOLS[school].bonus);
  return build;
}

/** Returns assertions on how stats differ between two builds, as measured in a fight. */
function statAssertions(after, before) {
  const both = (stat) =>
    [after, before].map((build) => STAT_MEASURERS[stat](createEmptyArena({ build })));
  return {
    raises: (...stats) => stats.map(both).forEach(([now, was]) => expect(now).toBeGreaterThan(was)),
    lowers: (...stats) => stats.map(both).forEach(([now, was]) => expect(now).toBeLessThan(was)),
    adds: (stat, by) => expect(both(stat).reduce((now, was) => now - was)).toBeCloseTo(by, 0),
    times: (stat, by) => expect(both(stat).reduce((now, was) => now / was)).toBeCloseTo(by, 1),
  };
}

/** Stats are compared with those of the `parents` alone. */
function runCheck(check, text, build, parents = []) {
  const numbers = parseNumbersInText(text);
  const runWith = (values) =>
    check(
      { arena: createEmptyArena({ build }), ...statAssertions([...parents, ...build], parents) },
      ...values,
    );
  runWith(numbers);
  numbers.forEach((number, index) => {
    const message = `The check does not notice a change to the ${number} in "${text}"`;
    expect(() => runWith(numbers.with(index, number * 2)), message).toThrow();
  });
}

function testCards(ids, checks) {
  test('each card has a check', () => {
    expect(Object.keys(checks).sort()).toEqual(ids.toSorted());
  });
  test.each(ids)('%s does what its text says', (id) => {
    runCheck(checks[id], UPGRADES[id].text, [id], UPGRADES[id].fusionOf);
  });
}

const idsWhere = (isWanted) => Object.keys(UPGRADES).filter((id) => isWanted(UPGRADES[id]));

/** Tests a school's bonus, its mastery, and each upgrade that names the school first. */
export function testSchool(school, { bonus, mastery, ...checks }) {
  testCards(
    idsWhere(({ schools, fusionOf }) => schools[0] === school && !fusionOf),
    checks,
  );
  test.each(Object.entries({ bonus, mastery }))('the %s does what its text says', (tier, check) => {
    runCheck(check, SCHOOLS[school][tier].text, buildWithOnly(school, tier));
  });
}

export function testFusions(checks) {
  testCards(
    idsWhere(({ fusionOf }) => fusionOf),
    checks,
  );
}
