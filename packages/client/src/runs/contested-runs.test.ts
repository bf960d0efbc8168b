// Saved runs that another game holds, or that lie in a folder which cannot be written.
import { readFileSync } from 'node:fs';
import { createMemoryDisk } from '@void-gladiator/persistence/testing';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { describe, expect, test } from 'vitest';
import { startPlayer } from '../testing/keyboard-player.ts';
import { createMemoryPlatform } from '../testing/memory-platform.ts';
import { openGame } from '../testing/router-driver.ts';

const FIXTURE = readFileSync(
  new URL('../../../persistence/fixtures/v1/saved/third.json', import.meta.url),
);
const TITLE = { type: 'show_title' };
const CONTINUE = { type: 'continue_run', id: 'third' };
const CONFIRM = { type: 'confirm' };
const isInWaveFive = ({ arena }) => arena.view.hud.wave === 5;
const hasFallen = ({ arena }) => arena.view.players[0].health === 0;
const isPlaying = (game) => (game.frame().arena?.showing ?? 'backdrop') !== 'backdrop';
const listFiles = (disk, folder) =>
  [...disk.files.keys()].filter((path) => path.startsWith(folder));

/** A disk with the run `third`, which waits at the offer after wave 4. */
function createDisk({ isReadOnly = false } = {}) {
  return { ...createMemoryDisk(), files: new Map([['saved/third.json', FIXTURE]]), isReadOnly };
}

function waitOneSecond(game) {
  for (let tick = 0; tick < TICKS_PER_SECOND; tick++) game.send();
}

describe('a run that another game is playing', () => {
  function openTakeOverDialog() {
    const disk = createDisk();
    const first = openGame(CONTINUE, disk);
    first.playUntil(isInWaveFive);
    const second = openGame(TITLE, disk);
    second.send(CONFIRM);
    second.click('third');
    second.click('take_over');
    return { disk, first, second };
  }

  test('is not taken over by pressing confirm again and again', () => {
    const { first, second } = openTakeOverDialog();
    for (let press = 0; press < 6; press++) second.send(CONFIRM);
    waitOneSecond(first);
    expect([first, second].map(isPlaying)).toEqual([true, false]);
  });

  test('goes on from its last save when taken over, and the other game stops and says why', () => {
    const { disk, first, second } = openTakeOverDialog();
    second.click('yes');
    waitOneSecond(first);
    expect([first, second].map(isPlaying)).toEqual([false, true]);
    expect(isInWaveFive(second.frame())).toBe(true);
    expect(first.text()).toContain('Another game has taken over');
    expect(listFiles(disk, 'saved/')).toEqual([
      `saved/third.${second.platform.storage.ownerId}.json`,
    ]);
  });

  test.each([
    ['quits', ({ runs }) => runs.leave()],
    ['ends the run', ({ runs }) => runs.end()],
    ['plays on', waitOneSecond],
  ])('has one result if the game that lost it wakes after the end and %s', (_, wake) => {
    const { disk, first, second } = openTakeOverDialog();
    second.click('yes');
    second.playUntil(hasFallen);
    const records = listFiles(disk, 'runs/');
    wake(first);
    expect(listFiles(disk, 'runs/')).toEqual(records);
    expect(first.stored()).toMatchObject([{ id: 'third', outcome: 'fell' }]);
    expect(listFiles(disk, 'saved/')).toEqual([]);
  });

  test('can be taken back', () => {
    const { first, second } = openTakeOverDialog();
    second.click('yes');
    waitOneSecond(first);
    first.router.handle({ type: 'take_over_run', id: 'third' });
    [first, second].forEach(waitOneSecond);
    expect([first, second].map(isPlaying)).toEqual([true, false]);
  });

  test('leaves no marker behind if the game that lost it is killed', () => {
    const { disk, first, second } = openTakeOverDialog();
    second.click('yes');
    first.platform.storage.exit();
    openGame(TITLE, disk);
    expect(listFiles(disk, 'saved/')).toHaveLength(1);
  });

  test('stays with that game, and the screen says why, if the folder is read-only', () => {
    const { disk, first, second } = openTakeOverDialog();
    disk.isReadOnly = true;
    second.click('yes');
    waitOneSecond(first);
    expect(isPlaying(first)).toBe(true);
    expect(second.text()).toContain('not taken over: the data folder cannot be written');
  });

  test.each([
    ['continue_run', () => {}, 'Another game has just continued'],
    ['discard_run', () => {}, 'not discarded: another game'],
    ['continue_run', (other) => other.runs.end(), 'no longer saved'],
  ])('%s from a list that is out of date says why it failed', (type, act, message) => {
    const disk = createDisk();
    const game = openGame(TITLE, disk);
    act(openGame(CONTINUE, disk));
    game.router.handle({ type, id: 'third' });
    expect(game.text()).toContain(message);
  });
});

describe('in a read-only folder', () => {
  test('a run is continued, left and continued again, until it ends', () => {
    const game = openGame(CONTINUE, createDisk({ isReadOnly: true }));
    expect(isPlaying(game)).toBe(true);
    game.playUntil(isInWaveFive);
    game.router.handle(TITLE);
    expect(game.saved()).toMatchObject([{ checkpoint: { wave: 5 } }]);
    game.router.handle(CONTINUE);
    expect(isInWaveFive(game.frame())).toBe(true);
    game.playUntil(hasFallen);
    expect(game.saved()).toEqual([]);
  });

  test('Discard says why the run is still there', () => {
    const game = openGame({ type: 'discard_run', id: 'third' }, createDisk({ isReadOnly: true }));
    expect(game.text()).toContain('not discarded: the data folder cannot be written');
    expect(game.saved()).toMatchObject([{ id: 'third' }]);
  });

  test('a run is saved, once, if the folder is fixed before the game closes', async () => {
    const disk = createDisk({ isReadOnly: true });
    const platform = createMemoryPlatform({ disk });
    const player = await startPlayer(platform);
    await player.press('enter');
    expect(player.text()).toContain('Choose an upgrade');
    disk.isReadOnly = false;
    platform.quit();
    expect(listFiles(disk, 'saved/')).toEqual(['saved/third.json']);
    expect(listFiles(disk, 'runs/')).toHaveLength(1);
  });

  test('a run kept in memory does not replace what another game has played since', () => {
    const disk = createDisk({ isReadOnly: true });
    const first = openGame(CONTINUE, disk);
    first.router.handle(TITLE);
    disk.isReadOnly = false;
    const second = openGame(CONTINUE, disk);
    second.playUntil(isInWaveFive);
    second.runs.leave();
    first.router.handle(CONTINUE);
    first.runs.leave();
    expect(second.saved()).toMatchObject([{ checkpoint: { wave: 5 } }]);
  });
});
