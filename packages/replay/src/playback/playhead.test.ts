import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseReplayFile } from '../parse-replay.ts';
import { createPlayhead } from './playhead.ts';
import { createRunSource } from './replay-source.ts';

const bytes = readFileSync(new URL('../../fixtures/v1.jsonl.gz', import.meta.url));
const LENGTH = 1296;
const openReplay = () => parseReplayFile({ name: 'v1', bytes });
const openSource = () => createRunSource({ sittings: [openReplay()] });

test('a run’s sittings play one after the other, each with its own looks', () => {
  const sittings = [openReplay(), openReplay()];
  const joined = createRunSource({ sittings });
  expect(joined.looksAt(LENGTH - 1)).toBe(sittings[0].header.looks);
  expect(joined.looksAt(LENGTH)).toBe(sittings[1].header.looks);
  expect(joined.length()).toBe(2 * LENGTH);
  expect(joined.waveStarts()).toEqual([0, 1278, LENGTH, LENGTH + 1278]);
  expect(joined.viewAt(LENGTH + 53)).toEqual(openSource().viewAt(53));
  expect(joined.isComplete()).toBe(true);
});

test('the playhead adds up fractions of a frame, and stays inside the replay', () => {
  const playhead = createPlayhead(openSource());
  for (let i = 0; i < 5; i++) playhead.advance(0.25);
  expect(playhead.index()).toBe(1);
  playhead.seek(-10);
  expect(playhead.index()).toBe(0);
  playhead.seek(1e9);
  playhead.advance(8);
  expect([playhead.index(), playhead.isAtEnd(), playhead.seekCount()]).toEqual([1295, true, 2]);
});

test('the playhead keeps the events of the frames that it skips', () => {
  const source = openSource();
  const events = Array.from({ length: 100 }, (_, i) => source.viewAt(i + 1).events).flat();
  const playhead = createPlayhead(source);
  playhead.advance(100);
  expect(events).not.toEqual([]);
  expect(playhead.view().events).toEqual(events);
});
