import { dailyRun } from '@void-gladiator/content';
import { decreaseRegion } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';
import { createTitleScene } from './title.ts';

const DAILY = dailyRun('2026-03-01');
const step = (direction) => ({ type: 'step', direction });
const KEYS = {
  w: step('up'),
  a: step('left'),
  s: step('down'),
  d: step('right'),
  j: { type: 'confirm' },
};

const send = (ui) =>
  createTitleScene({
    best: null,
    isNewcomer: true,
    lineup: { gladiator: 'secutor', difficulty: 'gladiator' },
    saved: [],
    daily: () => DAILY,
    backdrop: { advance() {}, view: () => null },
    notices: () => [],
  }).update({ actions: [], ui, quietMs: 0 });

const run = (options) => ({ type: 'start_run', options });

test.each([
  ['j', run({ mode: 'campaign', gladiators: ['secutor'], difficulty: 'gladiator', seed: null })],
  ['sdsawwj', run({ mode: 'campaign', gladiators: ['murmillo'], difficulty: 'recruit' })],
  ['sdsdsj', run(DAILY)],
  ['sassdj', run({ mode: 'blitz', gladiators: ['thraex'] })],
  ['sssddj', run({ mode: 'training' })],
  ['sssaaj', { type: 'open_proofs' }],
  ['sssaj', { type: 'open_coop' }],
  ['wj', { type: 'open', screen: 'records' }],
  ['sssdsj', { type: 'open', screen: 'help' }],
  ['wddj', { type: 'open', screen: 'settings' }],
  ['waj', { type: 'quit' }],
])('the keys %s ask for %j', (keys, request) => {
  expect(send(Array.from(keys, (key) => KEYS[key]))).toMatchObject([request]);
});

test('a click turns a value on, and a click on its left arrow turns it back', () => {
  const regions = ['gladiator', decreaseRegion('difficulty'), 'campaign'];
  expect(send(regions.map((region) => ({ type: 'click', region })))).toMatchObject([
    run({ gladiators: ['murmillo'], difficulty: 'recruit' }),
  ]);
});
