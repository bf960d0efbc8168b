import { expect, test } from 'vitest';
import { startPlayer } from '../testing/keyboard-player.ts';
import { createMemoryPlatform } from '../testing/memory-platform.ts';
import { GUARD_TICKS, startFilePlayer } from './testing/file-player.ts';

const listStoredReplays = ({ services, storedFiles }) =>
  services.store.replays.list().map(({ path }) => storedFiles().get(path));

/** Stands still, and takes the first card of each offer. */
async function fightToGameOver(player) {
  for (;;) {
    await player.waitUntil(({ screen }) => screen !== null);
    await player.wait(GUARD_TICKS);
    if (player.title() === 'Game over') return;
    await player.press('j');
  }
}

async function pressDownload(player) {
  expect(player.hints()).toContainEqual(expect.objectContaining({ region: 'action:download' }));
  await player.press('g');
  await player.settle();
}

test('game over, the viewer and Records each download the run’s file as it is stored', async () => {
  const player = await startFilePlayer();
  await player.chooseOnTitle('campaign');
  await fightToGameOver(player);
  const name = `void-gladiator-campaign-${player.view().hud.score}.vgr`;

  await pressDownload(player);
  await player.press('w');
  await pressDownload(player);
  await player.press('k k');
  await player.click('records');
  await pressDownload(player);

  const [bytes] = listStoredReplays(player);
  expect(player.downloads).toEqual(Array(3).fill({ name, bytes }));
});

test('a continued run lists a file for each sitting, and downloads the one chosen', async () => {
  const player = await startFilePlayer();
  await player.chooseOnTitle('campaign');
  await player.wait(60);
  player.host.request({ type: 'show_title' });
  await player.wait();
  await player.chooseOnTitle('continue');
  await fightToGameOver(player);
  const { score } = player.view().hud;

  await pressDownload(player);
  expect(player.text()).toContain('played in 2 sittings');
  expect(player.text()).toContain('Part 1: wave 1, 0:02');
  expect(player.downloads).toEqual([]);
  await player.press('j s j');
  expect(player.downloads).toEqual(
    listStoredReplays(player).map((bytes, index) => ({
      name: `void-gladiator-campaign-${score}-part${index + 1}.vgr`,
      bytes,
    })),
  );
});

test('a replay that cannot be watched is not downloaded', async () => {
  const player = await startFilePlayer();
  await player.chooseOnTitle('campaign');
  await fightToGameOver(player);
  const [{ path }] = player.services.store.replays.list();
  player.platform.storage.write(path, new Uint8Array([0x1f, 0x8b, 0]));
  await pressDownload(player);
  expect(player.title()).toBe('No replay');
  expect(player.downloads).toEqual([]);
});

test('a platform without files offers none of this', async () => {
  const player = await startPlayer(createMemoryPlatform());
  const seen = [];
  const look = () =>
    seen.push(JSON.stringify([player.frame().screen, player.frame().playback?.timeline]));
  await player.chooseOnTitle('campaign');
  await fightToGameOver(player);
  look();
  await player.press('w');
  look();
  await player.press('k k');
  for (const id of ['records', 'settings']) {
    await player.chooseOnTitle(id);
    look();
    await player.press('k');
  }
  expect(seen.join()).toMatch(/Watch.*Leave.*Records.*Settings/);
  expect(seen.join()).not.toMatch(/Download|Open a|backup/);
});
