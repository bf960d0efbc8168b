import {
  DEFAULT_RUN,
  LAST_WAVE,
  listUnlockableCards,
  MAX_RANK,
  TRIMS,
} from '@void-gladiator/content';
import { BUILT_IN_WORLDS } from '@void-gladiator/content/proofs';
import { createMemoryDisk, createRunRecord } from '@void-gladiator/persistence/testing';
import { describe, expect, test } from 'vitest';
import { openProofLibrary } from '../proofs/proof-library.ts';
import { createServices } from '../services.ts';
import { startPlayer } from '../testing/keyboard-player.ts';
import { createMemoryPlatform } from '../testing/memory-platform.ts';
import { describeCareer } from './describe-career.ts';
import { playWithBot } from './testing/play-with-bot.ts';

const NEW_RUN = { ...DEFAULT_RUN, seed: null };
const SEEDED_RUN = { ...DEFAULT_RUN, seed: 'career' };
const NO_FRAME = { arena: null, screen: null };

const openServices = (disk = createMemoryDisk()) => createServices(createMemoryPlatform({ disk }));
const earnedIn = (disk) =>
  describeCareer(openServices(disk).store)
    .feats.filter(({ earned }) => earned)
    .map(({ id }) => id);
const record = (id, fields) =>
  createRunRecord(id, { difficulty: 'gladiator', gladiator: 'secutor', ...fields });
const victory = (id, fields) => record(id, { outcome: 'won', wave: LAST_WAVE, ...fields });
const playTo = (match, wave) => playWithBot(match, 'expert', ({ hud }) => hud.wave === wave);
const change = ({ settings }, values) => settings.change({ ...settings.current(), ...values });

describe('a feat', () => {
  test('is stored and announced on the tick that earns it, even in a slowed run', () => {
    const disk = createMemoryDisk();
    const game = openServices(disk);
    change(game, { gameSpeed: 50 });
    let announcement;
    playWithBot(
      game.runs.start(SEEDED_RUN),
      'expert',
      () => ({ announcement } = game.career.decorate(NO_FRAME)).announcement,
    );
    const { feats } = describeCareer(openServices(disk).store);
    expect(feats.filter(({ earned }) => earned).map(({ name }) => name)).toContain(
      announcement.name,
    );
    expect(game.runs.end().career.earned).toContainEqual(announcement);
    expect(game.career.decorate(NO_FRAME)).toEqual(NO_FRAME);
  });

  test.each([
    ['a later wave', { firstWave: 5 }],
    ['a rank that is not open', { rank: 1 }],
    ['Training', { mode: 'training' }],
  ])('is not earned in %s, which adds nothing to the career', (_, options) => {
    const { runs, store } = openServices();
    const before = describeCareer(store);
    playWithBot(runs.start({ ...SEEDED_RUN, ...options }), 'expert', ({ tick }) => tick > 1800);
    expect(runs.end().career).toBeUndefined();
    expect(describeCareer(store)).toEqual(before);
  });

  test('for a world of Proofs is announced with its last proof', () => {
    const game = openServices();
    const { id, levels } = BUILT_IN_WORLDS.find((world) => world.id === 'first-rules');
    for (const level of levels) {
      expect(game.career.decorate(NO_FRAME)).toEqual(NO_FRAME);
      openProofLibrary(game).recordWin(id, level.id, 9);
    }
    expect(game.career.decorate(NO_FRAME).announcement.name).toBe('Grammarian');
  });
});

describe('stored records', () => {
  test('earn the feats, ranks and figures that they prove, which outlast them', () => {
    const disk = createMemoryDisk();
    const game = openServices(disk);
    game.store.addRun(victory('old', { earlierRules: true, build: ['Wildfire'] }));
    game.career.refresh();
    for (const path of disk.files.keys()) if (path.startsWith('runs/')) disk.files.delete(path);
    expect(earnedIn(disk)).toEqual(['blooded', 'giant-killer', 'alloy', 'champion']);
    expect(describeCareer(game.store)).toMatchObject({
      ranks: { secutor: 1, thraex: 0 },
      lifetime: { runs: 1, wins: 1, wavesCleared: LAST_WAVE },
    });
  });

  test.each([
    ['a win', {}, 1],
    ['a win on Legend at rank III', { difficulty: 'legend', rank: 3 }, 4],
    ['a win at the last rank', { rank: MAX_RANK }, MAX_RANK],
    ['a win on Recruit', { difficulty: 'recruit' }, 0],
    ['a Blitz', { mode: 'blitz' }, 0],
    ['a death in the last wave', { outcome: 'fell' }, 0],
  ])('%s opens the right rank', (_, fields, rank) => {
    const { store } = openServices();
    store.addRun(victory('run', fields));
    expect(describeCareer(store).ranks.secutor).toBe(rank);
  });
});

describe('the lifetime figures', () => {
  const lifetimeOf = ({ store }) => describeCareer(store).lifetime;

  test('count a run once, however often it is continued, and by whichever game', () => {
    const disk = createMemoryDisk();
    const [first, second] = [openServices(disk), openServices(disk)];
    playTo(first.runs.start(SEEDED_RUN), 2);
    first.runs.leave();
    expect(lifetimeOf(second)).toMatchObject({ runs: 1, wavesCleared: 1 });
    const [{ id, featCounts }] = second.store.savedRuns.list();
    expect(featCounts).toHaveProperty('hitsTaken');
    playTo(second.runs.resume(id), 3);
    const saves = [...disk.files].filter(([path]) => path.startsWith('saved/'));
    const { kills, score } = second.runs.end().summary;
    expect(lifetimeOf(first)).toMatchObject({ runs: 1, wavesCleared: 2, kills, score });

    // A crash can leave the save of a run that was counted.
    for (const [path, bytes] of saves) disk.files.set(path, bytes);
    second.platform.storage.exit();
    expect(lifetimeOf(first).runs).toBe(1);
    first.runs.discard(id);
    expect(lifetimeOf(first)).toMatchObject({ runs: 1, kills });
  });

  test('keep a discarded run, and a Blitz that is left', () => {
    const game = openServices();
    for (const mode of ['campaign', 'blitz']) {
      playTo(game.runs.start({ ...SEEDED_RUN, mode }), 2);
      game.runs.leave();
    }
    game.runs.discard(game.store.savedRuns.list()[0].id);
    expect(lifetimeOf(game).runs).toBe(2);
  });
});

describe('locks', () => {
  test('leave the unearned cards out of a run with a random seed, until they are earned', () => {
    const { runs, store } = openServices();
    const { options } = runs.start(NEW_RUN);
    expect(options.lockedCards).toEqual(listUnlockableCards());
    store.career.add({ feats: ['by-a-thread'] });
    expect(runs.start({ ...options, seed: null }).options.lockedCards).toEqual(
      options.lockedCards.filter((id) => id !== 'wager'),
    );
  });

  test('do not change a run with a given seed, which has every card or the pool that it names', () => {
    const { runs } = openServices();
    expect(runs.start(SEEDED_RUN).options).toEqual(SEEDED_RUN);
    expect(runs.start({ ...SEEDED_RUN, lockedCards: ['wager'] }).options.lockedCards).toEqual([
      'wager',
    ]);
  });

  test('make a rank practice until that gladiator has opened it', () => {
    const { runs, store } = openServices();
    store.career.add({ ranks: { secutor: 2 } });
    const isPractice = (options) => runs.start({ ...NEW_RUN, ...options }).options.practice;
    expect(isPractice({ rank: 2, practice: true })).toBeUndefined();
    expect(isPractice({ rank: 3 })).toBe(true);
    expect(isPractice({ rank: 1, gladiators: ['thraex'] })).toBe(true);
  });

  test('are all opened by the setting, which earns no feat', () => {
    const game = openServices();
    game.store.chosenTrim.save({ trim: 'laurel' });
    const frame = { arena: {}, screen: null };
    expect(game.career.decorate(frame).arena.trim).toBeUndefined();
    change(game, { unlockAll: true });
    expect(game.career.decorate(frame).arena.trim).toEqual(TRIMS.laurel.colors);
    const { options } = game.runs.start({ ...NEW_RUN, rank: MAX_RANK });
    expect(options).toEqual({ ...DEFAULT_RUN, seed: options.seed, rank: MAX_RANK });
    expect(describeCareer(game.store, true).locked).toEqual([]);
    expect(earnedIn(game.platform.storage.disk)).toEqual([]);
  });
});

describe('the next goal', () => {
  function nextGoalWith(progress) {
    const { runs, store } = openServices();
    store.career.add(progress);
    runs.start(SEEDED_RUN);
    return runs.end().career.nextGoal;
  }

  const allBut = (...left) =>
    describeCareer(openServices().store)
      .feats.map(({ id }) => id)
      .filter((id) => !left.includes(id));

  test('is the nearest feat', () => {
    expect(nextGoalWith({ bests: { 'giant-killer': 9, blooded: 1 } })).toEqual({
      name: 'Giant Killer',
      text: 'Beat the boss of wave 10.',
      reward: 'Unlocks a gladiator: Dimachaerus',
      progress: 'best so far: 9 of 10',
    });
  });

  test('is a mastery, after a run that was one card short of it', () => {
    expect(nextGoalWith({ bests: { master: 8 } })).toMatchObject({
      name: 'Master',
      progress: 'best so far: 8 of 9',
    });
  });

  test('is never one that the next run cannot reach', () => {
    const feats = allBut('veteran', 'lanista', 'first-sword', 'grammarian');
    expect(nextGoalWith({ feats })).toBeNull();
    expect(nextGoalWith({ feats, ranks: { thraex: 10 } }).name).toBe('First Sword');
  });

  test('is never one for a gladiator that is locked', () => {
    const bests = { 'clean-sweep': 14 };
    expect(nextGoalWith({ feats: allBut('clean-sweep'), bests }).name).toBe('Clean Sweep');
    expect(nextGoalWith({ feats: allBut('clean-sweep', 'giant-killer'), bests }).name).toBe(
      'Giant Killer',
    );
  });
});

describe('the title', () => {
  const selected = (player) =>
    player.frame().screen.blocks.find(({ type }) => type === 'grid').selected;

  async function openTitle(...records) {
    const disk = createMemoryDisk();
    for (const each of records) openServices(disk).store.addRun(each);
    return startPlayer(createMemoryPlatform({ disk }));
  }

  test('starts on Training at the first launch, and on Fight after it', async () => {
    expect(selected(await openTitle())).toBe('training');
    expect(selected(await openTitle(record('first')))).toBe('campaign');
  });

  test('says how to earn a locked gladiator, and starts no run with it', async () => {
    const player = await openTitle(record('first'));
    await player.press('s a');
    expect(player.text()).toContain('Master a school');
    await player.press('w j');
    expect(player.frame().arena.showing).toBe('backdrop');
  });

  test('offers only the open ranks, and starts a run at the chosen one', async () => {
    const platform = createMemoryPlatform();
    createServices(platform).store.addRun(victory('won', { rank: 1 }));
    const player = await startPlayer(platform);
    await player.press('s s s d d a w w w j');
    expect(createServices(platform).store.savedRuns.list()[0].options).toMatchObject({ rank: 2 });
  });

  test('shows a best under the old rules, marked, until there is a new one', async () => {
    const old = record('old', { score: 900, earlierRules: true });
    expect((await openTitle(old)).text()).toContain('Best score 900 (old rules)');
    expect((await openTitle(old, record('new'))).text()).toContain('Best score 100"');
  });
});
