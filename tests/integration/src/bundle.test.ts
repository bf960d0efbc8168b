import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, inject, test } from 'vitest';

/** Lists the parts that have all of these texts. */
function listPartsWith(...texts) {
  const folder = dirname(inject('bundle'));
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.mjs'))
    .filter((file) =>
      texts.every((text) => readFileSync(join(folder, file), 'utf8').includes(text)),
    )
    .map((file) => basename(file).split('-')[0]);
}

test('Proofs and co-op are in a part of the bundle that the arena does not load', () => {
  for (const text of ['Q.E.D.', 'UNSOLVED', 'no-way-back', 'state_snapshot']) {
    expect(listPartsWith(text), text).toEqual(['lazy']);
  }
});

test('the WebSocket library is in a part of its own, which only a host loads', () => {
  expect(listPartsWith('Sec-WebSocket-Accept')).toEqual(['wrapper']);
  expect(listPartsWith('from"node:http"')).toEqual([]);
});

test('the mDNS libraries are in parts of their own, which only discovery loads', () => {
  expect(listPartsWith('dropMembership')).toEqual(['multicast']);
  expect(listPartsWith('Cannot decode name')).toEqual(['chunk']);
  expect(listPartsWith('Cannot decode name', 'Gladiator')).toEqual([]);
  expect(listPartsWith('_tcp.local')).toEqual(['lazy']);
});

test('the mixer and the sounds are only in that part, for export, and in the sound process', () => {
  for (const text of ['function createMixer', 'var SOUNDS']) {
    expect(listPartsWith(text).sort(), text).toEqual(['lazy', 'sound']);
  }
});

test('the player of exported pages is a file of its own, with no simulation and no Proofs', () => {
  const file = join(dirname(inject('bundle')), 'void-gladiator-parts/replay-player.json');
  const { script } = JSON.parse(readFileSync(file, 'utf8'));
  expect(script).toContain('Save the replay');
  expect(listPartsWith('Position in the replay')).toEqual([]);
  for (const text of ['spawnClockTicks', 'Q.E.D.', 'board-buttons', 'indexedDB', 'serviceWorker'])
    expect(script.includes(text), text).toBe(false);
  expect(script).not.toMatch(/<\/script|<!--/i);
});
