import { generateRunFile, parseRunFile, verifyRun } from '@void-gladiator/replay';
import { expect, test, vi } from 'vitest';
import {
  GUARD_TICKS,
  offerFile,
  readFixture,
  startFilePlayer,
} from '../files/testing/file-player.ts';
import { REPLAY_SIMULATION } from '../replays/replay-simulation.ts';

/** Plays two seconds, and ends the run. With `isContinued`, it does that in two sittings. */
async function playToGameOver({ isContinued = false } = {}) {
  const player = await startFilePlayer();
  await player.chooseOnTitle('campaign');
  await player.waitUntil(({ arena }) => arena.view.hud.score > 0);
  if (isContinued) {
    player.host.request({ type: 'show_title' });
    await player.wait(2);
    await player.chooseOnTitle('continue');
    await player.waitUntil(({ arena }) => arena.view.hud.score > 0);
  }
  player.host.request({ type: 'finish_run' });
  await player.wait(GUARD_TICKS);
  return player;
}

async function openExport(player) {
  await player.press('x');
  await player.settle();
}

const listChoices = (player) =>
  player
    .frame()
    .screen.blocks.find(({ type }) => type === 'menu')
    .items.map(({ id }) => id);

/** Returns the only file that was made since the last call. */
function takeFile({ platform }) {
  const files = [...platform.exportedFiles].map(([name, parts]) => ({
    name,
    bytes: Buffer.concat(parts),
  }));
  platform.exportedFiles.clear();
  expect(files).toHaveLength(1);
  return files[0];
}

test('game over, the viewer and Records each open Export, and only the viewer has a moment', async () => {
  const player = await playToGameOver();
  await openExport(player);
  expect(listChoices(player)).toEqual(['gif', 'html', 'vgr', 'wav', 'name']);
  await player.press('k w');
  await openExport(player);
  expect(listChoices(player)).toContain('gif-here');
  await player.press('k k k');
  await player.click('records');
  await vi.dynamicImportSettled();
  await player.wait();
  await openExport(player);
  expect(listChoices(player)).toEqual(['gif', 'html', 'vgr', 'wav', 'name']);
});

test.for([
  ['gif', 'GIF89a'],
  ['html', '<!doctype html>'],
  ['wav', 'RIFF'],
])('a %s is made, and the screen says where it went', async ([id, start]) => {
  const player = await playToGameOver();
  const { score } = player.view().hud;
  player.services.store.coopProfile.save({ name: 'Me', address: '' });
  await openExport(player);
  await player.click(id);
  const { name, bytes } = takeFile(player);
  expect(name).toBe(`void-gladiator-campaign-${score}.${id}`);
  expect(bytes.toString('latin1', 0, start.length)).toBe(start);
  expect(player.title()).toBe('Exported');
  expect(player.text()).toContain(`Saved as ${name}`);
});

test('a replay file asks for a name once, and holds it and every sitting', async () => {
  const player = await playToGameOver({ isContinued: true });
  await openExport(player);
  await player.click('vgr');
  expect(player.title()).toBe('Your name');
  player.type('{dash} Zoë');
  await player.press('enter');
  await player.settle();
  const run = parseRunFile(takeFile(player));
  expect(run.player).toBe('{dash} Zoë');
  expect(verifyRun(run, REPLAY_SIMULATION)).toMatchObject({ type: 'verified', sittings: 2 });

  await player.press('k k');
  await openExport(player);
  expect(player.text()).toContain('Name: {{dash} Zoë');
  await player.click('vgr');
  expect(parseRunFile(takeFile(player)).player).toBe('{dash} Zoë');
});

test.for(['Friend', null])('a file that was opened keeps its own name: %s', async (name) => {
  const player = await startFilePlayer();
  player.services.store.coopProfile.save({ name: 'Me', address: '' });
  const run = parseRunFile({ name: 'v1', bytes: readFixture('replay/fixtures/v1.jsonl.gz') });
  const steps = [...generateRunFile({ ...run, player: name })];
  await player.drop(offerFile('run.vgr', Buffer.concat(steps.map(({ bytes }) => bytes))));
  await openExport(player);
  expect(listChoices(player)).not.toContain('name');
  await player.click('vgr');
  expect(parseRunFile(takeFile(player)).player).toBe(name);
});

test('a replay that cannot be read says so', async () => {
  const player = await playToGameOver();
  const [{ path }] = player.services.store.replays.list();
  player.platform.storage.write(path, new Uint8Array([0x1f, 0x8b, 0]));
  await openExport(player);
  expect(player.title()).toBe('No replay');
});
