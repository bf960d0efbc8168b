import { gunzipSync } from 'node:zlib';
import { DEFAULT_RUN } from '@void-gladiator/content';
import { createMatch } from '@void-gladiator/game-core';
import { expect, test, vi } from 'vitest';
import { loadStoredRun } from '../../replays/load-replay.ts';
import { startReplayRecording } from '../../replays/replay-recording.ts';
import { createServices } from '../../services.ts';
import { createMemoryPlatform } from '../../testing/memory-platform.ts';
import { receiveReplay } from './replay-copy.ts';

const OPTIONS = {
  ...DEFAULT_RUN,
  seed: 'sand',
  gladiators: ['secutor', 'secutor'],
  names: ['Net', 'Trident'],
};

function recordMatch(options = OPTIONS, ticks = 70) {
  const { store } = createServices(createMemoryPlatform());
  const match = createMatch(options);
  const recording = startReplayRecording(store, 'hosted', { options, checkpoint: null }, match);
  for (let tick = 0; tick < ticks; tick++) {
    match.advance([]);
    recording.tick([]);
  }
  recording.end();
  const { bytes } = store.replays.read(store.replays.list()[0].path, Infinity);
  return { bytes, result: { options, summary: match.summary() } };
}

const MATCH = recordMatch();

function receive(
  copy,
  { stage = 'lobby', services = createServices(createMemoryPlatform()) } = {},
) {
  const session = { replayCopy: () => copy, state: () => ({ stage }) };
  const replay = receiveReplay(session, MATCH.result, { ...services, setExitMessage() {} });
  replay.update();
  return { replay, store: services.store };
}

const received = (bytes) => ({ stage: 'received', bytes });

test.each([
  ['is not a replay', () => new TextEncoder().encode('\x1b[2J')],
  ['is damaged at its start', () => MATCH.bytes.map((byte, at) => (at === 40 ? ~byte : byte))],
  ['is of a solo run', () => recordMatch({ ...DEFAULT_RUN, seed: 'sand' }).bytes],
  ['ends otherwise than the match did', () => recordMatch(OPTIONS, 71).bytes],
])('a file that %s is neither stored nor offered', (_, createBytes) => {
  const { replay, store } = receive(received(createBytes()));
  expect(replay.status()).toEqual({ stage: 'missing', reason: expect.stringContaining('damaged') });
  expect(store.replays.list()).toEqual([]);
});

test("a replay that was cut short on the host's disk is stored as far as it goes", () => {
  const { store } = receive(received(gunzipSync(MATCH.bytes).subarray(0, -2000)));
  const [replay] = loadStoredRun(store, store.replays.list()[0].runId).sittings;
  expect([replay.length > 30, replay.isComplete]).toEqual([true, false]);
});

test('a replay is given up on when the connection closes before its last part', () => {
  const half = { stage: 'receiving', progress: 0.5 };
  expect(receive(half).replay.status()).toEqual(half);
  expect(receive(half, { stage: 'closed' }).replay.status().stage).toBe('missing');
});

test('a replay can be watched even if the disk is full', () => {
  const services = createServices(createMemoryPlatform());
  vi.spyOn(services.platform.storage, 'write').mockImplementation(() => {
    throw new Error('no space');
  });
  const { replay } = receive(received(MATCH.bytes), { services });
  expect([replay.status().stage, replay.load().sittings[0].length]).toEqual(['ready', 70]);
  expect(services.notices()).toHaveLength(1);
});

test('two copies that were stored at the same moment are read as one', () => {
  const { store } = receive(received(MATCH.bytes));
  const [{ runId }] = store.replays.list();
  store.replays.add(runId, MATCH.bytes);
  expect(loadStoredRun(store, runId).sittings).toHaveLength(1);
});
