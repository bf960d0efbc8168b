// Races through the whole client, by keys alone.
import { DEFAULT_RUN } from '@void-gladiator/content';
import { createMatch, RULES_ID } from '@void-gladiator/game-core';
import { createMemoryDisk } from '@void-gladiator/persistence/testing';
import { verifyReplay } from '@void-gladiator/replay';
import { encodeUtf8 } from '@void-gladiator/shared';
import { formatNumber } from '@void-gladiator/ui';
import { expect, test, vi } from 'vitest';
import { createRunOfferScene } from '../scenes/run-offer-scene.ts';
import { whyStartIsImpossible } from '../replays/impossible-start.ts';
import { loadStoredRun } from '../replays/load-replay.ts';
import { findBestRun } from '../replays/run-names.ts';
import { createViewerScene } from '../replays/viewer-scene.ts';
import { createServices } from '../services.ts';
import { startPlayer } from '../testing/keyboard-player.ts';
import { createMemoryPlatform } from '../testing/memory-platform.ts';
import { findBestGhost } from './find-best.ts';
import { into, recordSitting, toRun } from './testing/record-run.ts';

/** Long enough for a menu that opened during a fight to accept a choice. */
const GUARD_TICKS = 20;
const OPTIONS = { ...DEFAULT_RUN, seed: 'ghost' };
const friend = recordSitting(into(3, 200));

async function launch(firstSceneOf = () => ({ type: 'title' }), disk = createMemoryDisk()) {
  const platform = createMemoryPlatform({ disk });
  const services = createServices(platform);
  const player = await startPlayer(platform, firstSceneOf(services), services);
  const ghost = () => player.frame().arena.ghost;

  /** Presses keys that load the ghosts' code. */
  async function pressAndLoad(keys) {
    await player.press(keys);
    await vi.dynamicImportSettled();
    await player.wait(2);
  }

  /** `keys` move the pause menu's selection up from Resume, and choose. */
  async function chooseInPause(keys) {
    await player.press('p');
    await player.wait(GUARD_TICKS);
    await player.press(keys);
    await player.wait(GUARD_TICKS);
  }

  /** Stands still, and takes the first card of each offer. */
  async function fightToGameOver() {
    for (;;) {
      await player.waitUntil(({ screen }) => screen !== null);
      await player.wait(GUARD_TICKS);
      if (player.title() === 'Game over') return;
      await player.press('j');
    }
  }

  const helpers = { ghost, pressAndLoad, chooseInPause, fightToGameOver };
  return { ...player, ...helpers, platform, services, store: services.store, disk };
}

const play = (options = OPTIONS, disk) => launch(() => ({ type: 'run', options }), disk);

/** Opens a run in the viewer, as `replay FILE` does, and presses Race. */
async function offer(run, disk) {
  const game = await launch((s) => ({ type: 'single', scene: createViewerScene(s, run) }), disk);
  await game.pressAndLoad('g');
  return game;
}

async function race(run, disk) {
  const game = await offer(run, disk);
  await game.press('j');
  return game;
}

const lastReplay = ({ store }) => loadStoredRun(store, store.replays.list().at(-1).runId);

test('a run against a ghost has the same hashes and replay as one without, and verifies', async () => {
  const racing = await offer(toRun(friend));
  const alone = await launch((s) => ({ type: 'single', scene: createRunOfferScene(OPTIONS, s) }));
  // Race does nothing here, but takes as long, so that later keys fall on the same ticks.
  await alone.pressAndLoad('g');
  for (const game of [alone, racing]) {
    await game.press('j');
    for (const key of ['d', 'w', 'k', 'a', 's']) await game.hold(key, 25);
    await game.chooseInPause('j');
    await game.fightToGameOver();
  }
  expect(racing.ghost().name).toBe('Ada');
  expect(alone.ghost()).toBeUndefined();

  const [[without], [withGhost]] = [lastReplay(alone).sittings, lastReplay(racing).sittings];
  expect(withGhost.length).toBeGreaterThan(600);
  expect(withGhost.endHash).toBe(without.endHash);
  expect(withGhost.text).toBe(without.text);
  const rules = { rulesId: RULES_ID, createMatch, whyStartIsImpossible };
  expect(verifyReplay(withGhost, rules).type).toBe('verified');
});

test('the panel names the ghost, its score and the options, and Back starts nothing', async () => {
  const game = await offer({ ...toRun(friend), player: '{dash}<b>' });
  expect(game.title()).toBe('Race a ghost');
  const score = formatNumber(friend.match.summary().score);
  for (const text of ['{{dash}', `${score} · left in wave 3`, 'Secutor', '"ghost"'])
    expect(game.text()).toContain(text);
  expect(game.text()).not.toMatch(/other rules|slowed|practice/);
  await game.press('k');
  expect(game.frame().playback).toBeDefined();
  expect(game.platform.storage.list('ghosts')).toEqual([]);
});

test('other rules and a slowed ghost are said before the race, in it and after it', async () => {
  const game = await offer(toRun(recordSitting(into(1, 90), { rulesId: 'earlier', speed: 50 })));
  expect(game.text()).toMatch(/other rules, so its waves may differ.*slowed/);
  await game.press('j');
  expect(game.ghost()).toMatchObject({ hasOtherRules: true, isSlowed: true });
  await game.fightToGameOver();
  expect(game.text()).toMatch(/Race won by [\d,]+ · Ada: \d+ \(wave 1, other rules, slowed\)/);
});

test('a rank that is open to the ghost but not to the racer makes the race practice', async () => {
  const game = await offer(toRun(recordSitting(into(1, 30), { options: { rank: 2 } })));
  expect(game.text()).toContain('This run is practice');
  await game.press('j');
  expect(game.services.runs.currentOptions()).toEqual({ ...OPTIONS, rank: 2, practice: true });
  expect(game.platform.storage.list('ghosts')).toEqual([]);
});

test('a replay that cannot be raced says why', async () => {
  const game = await offer(toRun(recordSitting(into(1, 30), { options: { mode: 'training' } })));
  expect(game.title()).toBe('No race');
  expect(game.text()).toContain('it is Training');
});

test('pausing stops the ghost, and Restart and Fight again race it on the same seed', async () => {
  const game = await race(toRun(friend));
  await game.wait(200);
  await game.press('p');
  const paused = game.ghost();
  await game.wait(GUARD_TICKS);
  expect(game.ghost()).toEqual(paused);
  expect(paused.figure).not.toBe(null);

  await game.press('w w w j');
  expect(game.view().tick).toBeLessThan(5);
  expect(game.ghost()).toMatchObject({ name: 'Ada', scoreGap: 0 });
  await game.fightToGameOver();
  const gap = friend.match.summary().score - game.view().hud.score;
  expect(game.text()).toContain(`Race lost by ${formatNumber(gap)} · Ada`);

  await game.press('j');
  expect(game.services.runs.currentOptions()).toEqual(OPTIONS);
  expect(game.ghost()).toMatchObject({ name: 'Ada', status: 'fighting' });
});

test('a run from the title after a race has no ghost', async () => {
  const game = await race(toRun(friend));
  await game.chooseInPause('w w j');
  await game.press('k');
  await game.chooseOnTitle('blitz');
  expect(game.services.runs.currentOptions().mode).toBe('blitz');
  expect(game.ghost()).toBeUndefined();
});

/** Plays for some ticks, ends the run, and returns the game at game over. */
async function endAfter(ticks, options, disk) {
  const game = await play(options, disk);
  await game.wait(ticks);
  await game.chooseInPause('w w j');
  return game;
}

test.for([
  ['a recorded run', OPTIONS],
  ['practice', { ...OPTIONS, firstWave: 2 }],
])('game over races the best on this seed with equal options, in %s', async ([, options]) => {
  const disk = createMemoryDisk();
  await endAfter(330, { ...options, seed: 'other' }, disk);
  await endAfter(330, { ...options, difficulty: 'recruit' }, disk);
  const best = (await endAfter(240, options, disk)).view().hud.score;
  const game = await endAfter(150, options, disk);
  expect(game.view().hud.score).toBeLessThan(best);
  await game.pressAndLoad('g');
  expect(game.text()).toContain('Your best');
  expect(game.text()).toContain(`"${formatNumber(best)} · left in wave`);
  expect(findBestGhost(game.store, { seed: 'never played' })).toBe(null);
});

test('your best is a run at full speed, if there is one, as for the name `best`', async () => {
  const disk = createMemoryDisk();
  await endAfter(150, OPTIONS, disk);
  const { settings } = createServices(createMemoryPlatform({ disk }));
  settings.change({ ...settings.current(), gameSpeed: 70 });
  const { store } = await endAfter(600, OPTIONS, disk);
  const [higher] = store.records().recent;
  expect(higher.slowed).toBe(true);
  const { sittings } = findBestGhost(store, { seed: OPTIONS.seed });
  expect(sittings[0].summary.score).toBe(findBestRun(store).result.score);
  expect(sittings[0].summary.score).toBeLessThan(higher.score);
});

test('Records races the selected run', async () => {
  const game = await endAfter(240, OPTIONS);
  await game.press('k');
  await game.chooseOnTitle('records');
  await vi.dynamicImportSettled();
  await game.pressAndLoad('g');
  await game.press('j');
  expect(game.ghost().name).toBe('Your run');
  expect(game.services.runs.currentOptions()).toEqual(OPTIONS);
});

async function saveRace() {
  const game = await race(toRun(friend));
  await game.wait(100);
  await game.chooseInPause('w j');
  expect(game.platform.exit).toEqual({ error: undefined, messages: [] });
  return game;
}

async function continueSaved(disk) {
  const game = await launch(undefined, disk);
  await game.selectOnTitle('continue');
  await game.pressAndLoad('enter');
  return game;
}

test('a saved race is continued with its ghost, whose copy goes when the run has ended', async () => {
  const game = await continueSaved((await saveRace()).disk);
  expect(game.ghost()).toMatchObject({ name: 'Ada', status: 'fighting' });
  await game.fightToGameOver();
  expect(game.text()).toContain('Race lost by');
  expect(game.platform.storage.list('ghosts')).toEqual([]);
});

test('the copy also goes when the race is ended from the pause menu, or its save is discarded', async () => {
  const ended = await race(toRun(friend));
  await ended.chooseInPause('w w j');
  expect(ended.platform.storage.list('ghosts')).toEqual([]);

  const { services, store, platform } = await launch(undefined, (await saveRace()).disk);
  expect(platform.storage.list('ghosts')).toHaveLength(1);
  services.runs.discard(store.savedRuns.list()[0].id);
  expect(platform.storage.list('ghosts')).toEqual([]);
});

test('a saved race whose ghost is damaged says so, and goes on without it', async () => {
  const { platform, disk } = await saveRace();
  platform.storage.write(`ghosts/${platform.storage.list('ghosts')[0]}`, encodeUtf8('damaged'));
  const game = await continueSaved(disk);
  expect(game.title()).toBe('No ghost');
  await game.press('k');
  await game.wait(5);
  expect(game.view().tick).toBeGreaterThan(0);
  expect(game.ghost()).toBeUndefined();
});
