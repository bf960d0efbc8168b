// The cues and music of the whole client, as it is played by keys.
import { createCueTracker } from '@void-gladiator/audio';
import { findEffect } from '@void-gladiator/audio/testing';
import { createServices, startClient } from '@void-gladiator/client';
import { createMemoryPlatform } from '@void-gladiator/client/testing';
import { SOUNDS } from '@void-gladiator/content/sounds';
import { loadBuiltInPacks } from '@void-gladiator/proof-core';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { expect, test, vi } from 'vitest';

const MOVE_KEYS = { u: 'w', l: 'a', d: 's', r: 'd', w: 'space' };

async function startListening() {
  const platform = createMemoryPlatform();
  await startClient(createServices(platform), { type: 'title' });
  const tracker = createCueTracker();

  /** Returns the ids of the cues that were heard, and the music at the end. */
  async function wait(ticks) {
    const updates = [];
    for (let tick = 0; tick < ticks; tick++) {
      platform.clock.advance(1000 / TICKS_PER_SECOND);
      await vi.dynamicImportSettled();
      if (platform.drawnFrame) updates.push(tracker.update(platform.drawnFrame));
    }
    const ids = updates.flatMap(({ cues }) => cues.map(({ id }) => id));
    expect(ids.filter((id) => !findEffect(SOUNDS.effects, id))).toEqual([]);
    return { ids, music: updates.at(-1).music };
  }

  function press(key) {
    for (const phase of ['press', 'release'])
      platform.sendEvent({ type: 'key', phase, key, text: '' });
    return wait(3);
  }

  async function chooseOnTitle(id) {
    const grid = () => platform.drawnFrame.screen.blocks.find(({ type }) => type === 'grid');
    const row = grid().rows.find((each) => each.some((entry) => entry.id === id));
    while (!row.some((entry) => entry.id === grid().selected)) await press('down');
    while (grid().selected !== id) await press('right');
    return press('enter');
  }

  await wait(2);
  return { wait, press, chooseOnTitle };
}

test('the title has only its music and its menu’s sounds, until a fight starts', async () => {
  const { wait, press, chooseOnTitle } = await startListening();
  expect(await wait(150)).toEqual({ ids: [], music: 'title' });
  expect((await press('down')).ids).toEqual(['menu:move']);
  const start = await chooseOnTitle('campaign');
  expect(start.ids).toContain('banner:wave');
  expect(start.music).toBe('sand');
  expect((await wait(150)).ids).toContain('gun:secutor');
  await press('p');
  expect(await wait(30)).toEqual({ ids: [], music: 'sand' });
});

test('a proof is heard move by move, and its music lasts until the title', async () => {
  const [{ levels }] = loadBuiltInPacks();
  const level = levels.find(({ id }) => id === 'delivery');
  const { wait, press, chooseOnTitle } = await startListening();
  await chooseOnTitle('proofs');
  for (let row = 0; row < levels.indexOf(level); row++) await press(MOVE_KEYS.d);
  expect(await press('enter')).toEqual({ ids: ['menu:confirm'], music: 'proofs' });
  expect((await press(MOVE_KEYS[level.solution[0]])).ids).toEqual(['proof:step']);
  expect((await press('k')).ids).toEqual(['proof:undo']);

  const ids = [];
  for (const move of level.solution) ids.push(...(await press(MOVE_KEYS[move])).ids);
  expect(ids.filter((id) => /step|push/.test(id))).toHaveLength(level.solution.length);
  expect(ids).toContain('proof:push');
  expect(ids.at(-1)).toBe('proof:win');
  expect((await wait(40)).ids).toEqual([]);

  expect((await press('escape')).music).toBe('proofs');
  expect(await press('escape')).toEqual({ ids: ['menu:back'], music: 'title' });
});
