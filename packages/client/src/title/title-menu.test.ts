import { createDailyRunOptions, DEFAULT_RUN } from '@void-gladiator/content';
import { createRunRecord } from '@void-gladiator/persistence/testing';
import { decreaseArrowRegion } from '@void-gladiator/protocol';
import { driveScene } from '@void-gladiator/ui/testing';
import { expect, test } from 'vitest';
import { createServices } from '../services.ts';
import { createMemoryPlatform } from '../testing/memory-platform.ts';
import { createTitleFromStore } from './create-title.ts';

const step = (direction) => ({ type: 'step', direction });
const KEYS = {
  w: step('up'),
  a: step('left'),
  s: step('down'),
  d: step('right'),
  j: { type: 'confirm' },
};

/** The title after a first run, which starts on Fight. */
const openTitle = (overrides) =>
  driveScene(createTitleFromStore(createServices(createMemoryPlatform(overrides)), DEFAULT_RUN));
const commandsFor = (keys) => Array.from(keys, (key) => KEYS[key]);
const run = (options) => ({ type: 'start_run', options });

test.each([
  ['j', run({ mode: 'campaign', gladiators: ['secutor'], difficulty: 'gladiator', seed: null })],
  ['sdsawwj', run({ mode: 'campaign', gladiators: ['murmillo'], difficulty: 'recruit' })],
  ['sdsdssj', run(createDailyRunOptions('2026-03-01'))],
  ['saaasssdj', run({ mode: 'blitz', gladiators: ['thraex'] })],
  ['ssssddj', run({ mode: 'training' })],
  ['ssssaaj', { type: 'open_proofs' }],
  ['ssssaj', { type: 'open_coop' }],
  ['ssssdsj', { type: 'open', screen: 'help' }],
  ['wddj', { type: 'open', screen: 'settings' }],
  ['waaj', { type: 'open', screen: 'codex' }],
  ['waj', { type: 'quit' }],
])('the keys %s ask for %j', (keys, request) => {
  expect(openTitle().send(...commandsFor(keys))).toMatchObject([request]);
});

test('the keys wj open Records', async () => {
  const [{ load }] = openTitle().send(...commandsFor('wj'));
  expect((await load()).project().screen.title).toBe('Records');
});

test('a click selects the next value, and a click on the left arrow the previous one', () => {
  const regions = ['gladiator', decreaseArrowRegion('difficulty'), 'campaign'];
  expect(openTitle().send(...regions.map((region) => ({ type: 'click', region })))).toMatchObject([
    run({ gladiators: ['murmillo'], difficulty: 'recruit' }),
  ]);
});

test('the demo starts after the first frame, and is fought by the chosen gladiator', () => {
  const title = openTitle();
  title.wait(1);
  expect(title.frame().arena).toBeNull();
  title.wait(1);
  const fighter = () => title.frame().arena.view.players[0].look;
  expect(fighter()).toBe('secutor');
  title.click('gladiator');
  title.wait(1);
  expect(fighter()).toBe('murmillo');
});

test('a gladiator is marked as new from when they are earned until they have a record', () => {
  const services = createServices(createMemoryPlatform());
  function openOnDimachaerus() {
    const title = driveScene(
      createTitleFromStore(services, { ...DEFAULT_RUN, gladiators: ['dimachaerus'] }),
    );
    return {
      isNew: title.frame().screen.showcase.isNew,
      isGreeted: title.shown().includes('New gladiator'),
    };
  }
  expect(openOnDimachaerus()).toEqual({ isNew: false, isGreeted: false });
  services.store.career.add({ feats: ['giant-killer'] });
  expect(openOnDimachaerus()).toEqual({ isNew: true, isGreeted: true });
  services.store.addRun(createRunRecord('run', { gladiator: 'dimachaerus' }));
  expect(openOnDimachaerus()).toEqual({ isNew: false, isGreeted: false });
});

test('Co-op and Quit are shown only on a platform that lists them', () => {
  expect(openTitle().shown()).toMatch(/"id":"coop".*"id":"quit"/);
  expect(openTitle({ titleEntries: [] }).shown()).not.toMatch(/"id":"(coop|quit)"/);
});

test('every entry that is not a selector has a caption, for a player who cannot hover', () => {
  const services = createServices(createMemoryPlatform({ titleEntries: [] }));
  const { blocks } = createTitleFromStore(services, DEFAULT_RUN).project().screen;
  const items = blocks.find(({ type }) => type === 'grid').rows.flat();
  const uncaptioned = items.filter(({ caption }) => !caption).map(({ id }) => id);
  expect(uncaptioned).toEqual(['gladiator', 'difficulty', 'rank']);
});
