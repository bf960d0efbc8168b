import {
  DEFAULT_TRIM,
  EDICTS,
  FAVOUR,
  FEATS,
  GLADIATORS,
  LAST_WAVE,
  SCHOOL_TIERS,
  SHOP,
  TRIMS,
  UPGRADES,
} from '@void-gladiator/content';
import { BUILT_IN_WORLDS } from '@void-gladiator/content/proofs';
import { openProofStore } from '@void-gladiator/persistence/proofs';
import { describe, expect, test } from 'vitest';
import { createServices } from '../services.ts';
import { createMemoryPlatform } from '../testing/memory-platform.ts';
import { awardCoopFeats } from './coop-feats.ts';
import { loadCareer } from './load-career.ts';
import { createTrackedFight as fight, findCards, schoolCards } from './testing/tracked-fight.ts';

const BURNING = { burns: [{ ticksLeft: 90, damagePerSecond: 1, player: 0, source: 'gun' }] };
const LOCK = { type: 'buy', item: 'lock' };
const REROLL = { type: 'buy', item: 'reroll' };

const win = (options) => fight({ wave: LAST_WAVE, ...options }).clearWave();
const lastWave = (options) => fight({ wave: LAST_WAVE, ...options });
const beatBoss = (run, damage) => run.slay('colossus', damage).clearWave();
const holding = (build) => fight({ build }).tick();
const fusions = (count) => findCards(count, ({ fusionOf }) => fusionOf);
const bargains = (count) => findCards(count, ({ bargain }) => bargain);
const edicts = (count) => Object.keys(EDICTS).slice(-count);
const parries = (count, run = fight()) => run.repeat(count, run.parry);
const dashThroughs = (count, run = fight()) => run.repeat(count, run.dashThrough);
const fightAs = (gladiator, wave = 1) => fight({ gladiators: [gladiator], wave });
const netted = (count) => fightAs('retiarius').crowd(count, { x: 40, y: 20 }).special().wait(20);
const unhurtWaves = (count, run = fight()) => run.repeat(count, run.nextWave);
const atFavour = (level) =>
  fight().set(({ favour }) => (favour.points = (level - 1) * FAVOUR.pointsPerLevel + 50));
const spend = (coins) =>
  fight({ coins })
    .reachPick()
    .set(({ players }) => (players[0].shop.coins -= coins));
const standStill = (wave, ticks) =>
  fight({ wave })
    .crowd(1)
    .wait(ticks - 1)
    .clearWave();
const withBonuses = (...counts) =>
  holding(
    ['storm', 'flame', 'blade'].flatMap((school, index) =>
      schoolCards(school, SCHOOL_TIERS.bonus + counts[index]),
    ),
  );
const blitzAfter = (ticks, run = fight({ mode: 'blitz' })) =>
  run.set(({ tally }) => (tally.ticks = ticks));

const COOP_WIN = { wave: LAST_WAVE, outcome: 'won' };

/** The career of the second player, after a co-op match. */
function coop({ difficulty = 'gladiator', wave = 1, outcome = 'fell' }, players = [{}, {}]) {
  const tallies = players.map((own) => ({ kills: 0, parries: 0, damage: 0, revivals: 0, ...own }));
  const result = { options: { mode: 'campaign', difficulty }, summary: { wave, outcome }, tallies };
  return career((store) => awardCoopFeats(store, result, 1));
}

function career(fill) {
  const { store } = createServices(createMemoryPlatform());
  fill(store);
  return { earned: new Set(loadCareer(store).feats) };
}

const gladiatorsWithWins = (count) =>
  career((store) =>
    store.career.add({
      ranks: Object.fromEntries(
        Object.keys(GLADIATORS)
          .slice(0, count)
          .map((id) => [id, 1]),
      ),
    }),
  );

function proofsCases(id) {
  const { levels } = BUILT_IN_WORLDS.find((world) => world.id === id);
  const won = (pack, some) =>
    career((store) =>
      some.forEach((level) => openProofStore(store).wins.record(pack, level.id, 9)),
    );
  return [won(id, levels), won(id, levels.slice(1)), won(`${id}-copy`, levels)];
}

const masteryCases = (first, second, other) => [
  holding([...schoolCards(second), ...schoolCards(first)]),
  holding([...schoolCards(first), ...schoolCards(second).slice(1)]),
  holding([...schoolCards(first), ...schoolCards(other), ...schoolCards(second)]),
];

/** For each feat, a play that only just earns it, and then the plays that only just miss it. */
const CASES = {
  'turned-aside': () => [parries(5), parries(4).nextWave().parry()],
  blooded: () => [
    fight().clearUpTo(5),
    fight().clearUpTo(4).nextWave().wait(9),
    fight({ mode: 'blitz' }).clearUpTo(5),
  ],
  'straight-through': () => [dashThroughs(5), dashThroughs(4).dash()],
  'not-a-scratch': () => [
    unhurtWaves(5, fight().getHit().nextWave()),
    unhurtWaves(4, unhurtWaves(4).getHit().nextWave()),
  ],
  'crowd-pleaser': () => [atFavour(8), atFavour(7)],
  'big-spender': () => [spend(40), spend(39)],
  'well-schooled': () => [withBonuses(0, 0, 0), withBonuses(1, 0, -1)],
  'giant-killer': () => [beatBoss(fight({ wave: 10 })), fight({ wave: 9 }).nextWave().wait(9)],
  'battering-ram': () => [
    fightAs('murmillo').slay('hound', { gun: 90, gladiator: 10 }).clearWave(),
    fightAs('murmillo').slay('hound', { gun: 91, gladiator: 10 }).clearWave(),
    fightAs('dimachaerus').slay('hound', { gladiator: 100 }).clearWave(),
  ],
  'full-net': () => [netted(6), netted(5), fight().crowd(6, { stunTicks: 9 })],
  'quick-feet': () => [
    parries(15, fightAs('thraex')),
    parries(14, fightAs('thraex')).nextWave().parry(),
    parries(15),
  ],
  'clean-sweep': () => [
    fightAs('dimachaerus').crowd(15).killAll(),
    fightAs('dimachaerus').crowd(14).killAll(),
    fight().crowd(15).killAll(),
  ],
  beastmaster: () => [
    fightAs('bestiarius', 6).slay('hound', { gun: 50, gladiator: 30, special: 20 }).clearWave(),
    fightAs('bestiarius', 6).slay('hound', { gun: 51, gladiator: 50 }).clearWave(),
    fightAs('bestiarius', 4).nextWave().slay('hound', { gladiator: 100 }).clearWave(),
    fightAs('murmillo', 6).slay('hound', { gladiator: 100 }).clearWave(),
  ],
  master: () => [holding(schoolCards('wind')), holding(schoolCards('wind').slice(1))],
  alloy: () => [holding(fusions(1)), holding(UPGRADES[fusions(1)].fusionOf)],
  'nest-egg': () => [fight({ coins: 50 }).tick(), fight({ coins: 49 }).tick()],
  'sure-footed': () => [
    fight({ wave: 15 }).dash().nextWave().clearWave(),
    fight({ wave: 16 }).dash().clearWave(),
    fight({ wave: 15 }).clearWave(),
    fight({ wave: 16 }).wait(9),
  ],
  restless: () => [standStill(12, 30), standStill(12, 31), standStill(11, 1)],
  holstered: () => [
    fight({ wave: 3 }).clearWave(),
    fight({ wave: 3 }).fire().clearWave(),
    fight({ wave: 2 }).clearWave(),
  ],
  showstopper: () => [
    fight({ wave: 3 }).slay('hound').nextWave().slay('hound', { gun: 50, special: 50 }).clearWave(),
    fight({ wave: 3 })
      .slay('hound', { special: 900 })
      .nextWave()
      .slay('hound', { gun: 51, special: 50 })
      .clearWave(),
  ],
  'return-to-sender': () => [
    parries(5).slay('hound', { gun: 60, riposte: 20, 'shield-bonus': 10 }).clearWave(),
    parries(5).slay('hound', { gun: 61, riposte: 30 }).clearWave(),
    parries(4).slay('hound', { 'shield-mastery': 90 }).clearWave(),
    parries(5).clearWave(),
  ],
  bonfire: () => [fight().crowd(20, BURNING), fight().crowd(19, BURNING).crowd(1)],
  thunderstruck: () => [
    fight().crowd(12, { stunTicks: 9 }),
    fight().crowd(11, { stunTicks: 9 }).crowd(1),
  ],
  'no-mercy': () => [
    fight().crowd(29).killAll().wait(27).crowd(1).killAll(),
    fight().crowd(29).killAll().wait(28).crowd(1).killAll(),
  ],
  'by-a-thread': () => [
    fight({ wave: 5, hearts: 1 }).slay('duelist').clearWave(),
    fight({ wave: 5, hearts: 2 }).slay('duelist').wait(12).getHit().clearWave(),
    fight({ hearts: 1 }).slay('hound').clearWave(),
  ],
  restraint: () => [fight().clearUpTo(10), fight().special().clearUpTo(10), fight().clearUpTo(9)],
  'hard-bargain': () => [
    beatBoss(fight({ build: bargains(2) })),
    beatBoss(fight({ build: bargains(1) })),
    fight({ build: bargains(2) })
      .slay('duelist')
      .clearWave(),
  ],
  champion: () => [
    win({ difficulty: 'recruit' }),
    fight({ wave: LAST_WAVE - 1 }).nextWave(),
    blitzAfter(5400),
  ],
  'order-of-the-day': () => [
    fight({ mode: 'daily' }).clearUpTo(10),
    fight({ mode: 'daily' }).clearUpTo(9),
    fight().clearUpTo(10),
  ],
  'three-minutes': () => [blitzAfter(5400), blitzAfter(5390).clearWave(), win()],
  veteran: () =>
    [50_000, 49_999].map((kills) => career((store) => store.career.add({ figures: { kills } }))),
  untouched: () => [
    beatBoss(fight({ wave: 30 })),
    beatBoss(fight({ wave: 30 }).getHit()),
    beatBoss(fight({ wave: 20 })),
  ],
  'mirror-match': () => [
    beatBoss(parries(10), { riposte: 900, clangour: 99 }),
    beatBoss(parries(10), { riposte: 999, gun: 1 }),
    beatBoss(parries(9), { 'shield-mastery': 999 }),
  ],
  'stand-your-ground': () => [
    beatBoss(fight({ wave: 20 })),
    beatBoss(fight({ wave: 20 }).dash()),
    beatBoss(fight({ wave: 10 })),
    fight({ wave: 25 }).slay('duelist').clearWave(),
  ],
  unarmed: () => [beatBoss(fight()), beatBoss(fight().fire())],
  stoic: () => [win(), lastWave().special().clearWave()],
  'clean-sheet': () => [
    blitzAfter(5400),
    blitzAfter(5400, fight({ mode: 'blitz' }).getHit()),
    win(),
  ],
  firestorm: () => masteryCases('storm', 'flame', 'wind'),
  'steel-wind': () => masteryCases('blade', 'wind', 'storm'),
  tribune: () => masteryCases('shield', 'crowd', 'wind'),
  alchemist: () => [holding(fusions(6)), holding(fusions(5))],
  miser: () => [
    win({ coins: 9 }),
    fight({ wave: LAST_WAVE - 1, coins: SHOP.reroll.price })
      .reachPick()
      .tick(REROLL)
      .tick({ type: 'confirm' })
      .clearWave(),
  ],
  'self-taught': () => [
    win({ build: schoolCards('wind').slice(1) }),
    win({ build: schoolCards('wind') }),
  ],
  flawless: () =>
    [2, 3].map((hits) =>
      lastWave()
        .repeat(hits, (run) => run.getHit())
        .clearWave(),
    ),
  'law-abiding': () => [3, 2].map((count) => beatBoss(fight({ edicts: edicts(count) }))),
  encore: () => [40, 39].map((wave) => fight({ wave }).nextWave()),
  'living-legend': () => [
    win({ difficulty: 'legend' }),
    win(),
    lastWave({ difficulty: 'legend' }).tick(),
  ],
  centurion: () => [win({ rank: 5 }), win({ rank: 4 }), lastWave({ rank: 5 }).tick()],
  'first-sword': () => [win({ rank: 10 }), win({ rank: 9 })],
  lanista: () => [gladiatorsWithWins(6), gladiatorsWithWins(5)],
  pupil: () => proofsCases('primer'),
  grammarian: () => proofsCases('first-rules'),
  ferryman: () => proofsCases('crossings'),
  porter: () => proofsCases('crates-and-gates'),
  'light-footed': () => proofsCases('thin-ice'),
  clockmaker: () => proofsCases('clockwork'),
  locksmith: () => proofsCases('locks-and-keys'),
  proofreader: () => proofsCases('fine-print'),
  'side-by-side': () => [coop({ wave: 11 }), coop({ wave: 10 }), fight().clearUpTo(10)],
  'on-your-feet': () => [
    coop({}, [{}, { revivals: 5 }]),
    coop({}, [{ revivals: 5 }, { revivals: 4 }]),
  ],
  testudo: () => [
    coop({}, [{ parries: 40 }, { parries: 40 }]),
    coop({}, [{ parries: 39 }, { parries: 99 }]),
  ],
  'equal-shares': () => [
    coop({ wave: 16 }, [{ damage: 75 }, { damage: 100 }]),
    coop({ wave: 16 }, [{ damage: 74 }, { damage: 100 }]),
    coop({ wave: 15 }, [{ damage: 100 }, { damage: 100 }]),
  ],
  'shared-glory': () => [coop(COOP_WIN), coop({ wave: LAST_WAVE }), win()],
  'full-house': () => [
    coop({ wave: 21 }, [{}, {}, {}, {}]),
    coop({ wave: 21 }, [{}, {}, {}]),
    coop({ wave: 20 }, [{}, {}, {}, {}]),
  ],
  legion: () => [
    coop({ ...COOP_WIN, difficulty: 'legend' }),
    coop(COOP_WIN),
    coop({ wave: LAST_WAVE, difficulty: 'legend' }),
  ],
};

test.each(Object.keys(FEATS))('%s can be earned, and is not earned by a near miss', (id) => {
  expect(CASES, 'every feat needs a case').toHaveProperty(id);
  const [isEarned, ...nearMisses] = CASES[id]().map(({ earned }) => earned.has(id));
  expect(isEarned).toBe(true);
  expect(nearMisses.length).toBeGreaterThan(0);
  expect(nearMisses).toEqual(nearMisses.map(() => false));
});

test.each([
  ['kept', [{ type: 'select', card: 0 }, { type: 'confirm' }], SHOP.lock.price],
  ['undone', [LOCK], 0],
  ['refunded by taking its card', [{ type: 'confirm' }], 0],
  ['refunded by banishing its card', [{ type: 'buy', item: 'banish' }], SHOP.banish.price],
])('after a lock is %s, only the coins that are gone count as spent', (_, actions, spent) => {
  const run = fight({ coins: 30 }).reachPick().tick(LOCK);
  for (const action of actions) run.tick(action);
  expect(run.tracker.counts().coinsSpent).toBe(spent);
});

describe('the feats', () => {
  const feats = Object.values(FEATS);
  const rewarded = (type) =>
    feats
      .filter(({ reward }) => reward.type === type)
      .map(({ reward }) => reward.id)
      .sort();
  const unlockable = (table) =>
    Object.keys(table)
      .filter((id) => table[id].unlockable)
      .sort();

  test('unlock each unlockable card and gladiator, and each trim, exactly once', () => {
    expect(rewarded('card')).toEqual(unlockable(UPGRADES));
    expect(rewarded('gladiator')).toEqual(unlockable(GLADIATORS));
    expect([DEFAULT_TRIM, ...rewarded('trim')].sort()).toEqual(Object.keys(TRIMS).sort());
  });

  test('number 40 or more, a third of them hard, with one for each world of Proofs', () => {
    expect(feats.length).toBeGreaterThanOrEqual(40);
    expect(feats.filter(({ tier }) => tier === 'hard').length * 3).toBeGreaterThanOrEqual(
      feats.length,
    );
    expect(feats.flatMap(({ goal }) => goal.world ?? []).sort()).toEqual(
      BUILT_IN_WORLDS.map(({ id }) => id).sort(),
    );
  });

  test('have texts that fit on a line', () => {
    expect(feats.filter(({ text }) => text.length > 70)).toEqual([]);
  });
});

describe('a continued run', () => {
  test('earns nothing from the wave that it was left in, and does from the next', () => {
    const run = fight({ wave: 16, saved: {} }).nextWave();
    expect(run.earned).not.toContain('sure-footed');
    expect(run.clearWave().earned).toContain('sure-footed');
  });

  test('remembers what was counted before the save', () => {
    const continueFrom = (run) =>
      fight({ wave: 10, saved: { featCounts: run.tracker.counts() } }).clearWave().earned;
    expect(continueFrom(fight().tick())).toContain('restraint');
    expect(continueFrom(fight().special())).not.toContain('restraint');
  });

  test('earns no feat for going without something, if its save has no counts', () => {
    const { earned } = win({ saved: {} });
    expect(earned).toContain('champion');
    for (const id of ['miser', 'flawless', 'restraint']) expect(earned).not.toContain(id);
  });
});
