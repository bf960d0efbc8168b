import { DEFAULT_RUN } from '@void-gladiator/content';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';
import { startPlayer } from './testing/keyboard-player.ts';
import { createMemoryPlatform } from './testing/memory-platform.ts';

async function playOnReadOnlyDisk() {
  const platform = createMemoryPlatform();
  platform.storage.disk.isReadOnly = true;
  const player = await startPlayer(platform, {
    type: 'run',
    options: { ...DEFAULT_RUN, seed: 'sand' },
  });
  return { platform, player };
}

test('a notice waits for a break in the fight, and is then shown for a few seconds', async () => {
  const { player } = await playOnReadOnlyDisk();
  await player.wait(9 * TICKS_PER_SECOND);
  expect(player.frame().notice).toBeUndefined();
  await player.press('p');
  expect(player.frame().notice).toContain('Cannot keep data in');
  await player.wait(9 * TICKS_PER_SECOND);
  expect(player.frame().notice).toBeUndefined();
});

test('a record that could not be stored is tried again as the game closes', async () => {
  const { platform, player } = await playOnReadOnlyDisk();
  await player.waitUntil(({ arena }) => arena.view.hud.score > 0);
  await player.waitUntil(({ screen }) => screen !== null);
  while (player.title() !== 'Game over') {
    await player.wait(TICKS_PER_SECOND);
    if (player.text().includes('"cards"')) await player.press('enter');
  }
  expect(player.text()).toContain('Cannot keep data in');
  expect(player.frame().notice).toBeUndefined();
  platform.storage.disk.isReadOnly = false;
  platform.quit();
  expect(platform.storage.list('runs')).toHaveLength(1);
});

test('the title lists a notice as plain text, and no banner repeats it', async () => {
  const platform = createMemoryPlatform();
  platform.storage.write('settings.json', Buffer.from('{ "{dash}": 1 }'));
  const player = await startPlayer(platform);
  expect(player.text()).toContain('{{dash}');
  await player.press('s');
  expect(player.text()).not.toContain('{{dash}');
  expect(player.frame().notice).toBeUndefined();
});

test('on exit, the player is told what could not be saved', async () => {
  const { platform, player } = await playOnReadOnlyDisk();
  await player.waitUntil(({ arena }) => arena.view.hud.score > 0);
  platform.quit();
  expect(platform.exit.messages.at(-1)).toMatch(
    /were not saved: .*records, the career, a run in progress\.$/,
  );
});

test('the notices that do not fit on the title are shown in turn', async () => {
  const platform = createMemoryPlatform();
  platform.storage.write(
    'settings.json',
    Buffer.from('{ "a": 1, "b": 1, "c": 1, "d": 1, "e": 1 }'),
  );
  const player = await startPlayer(platform);
  expect(player.frame().notice).toContain('"d" is not a known name');
  await player.wait(9 * TICKS_PER_SECOND);
  expect(player.frame().notice).toContain('"e" is not a known name');
});
