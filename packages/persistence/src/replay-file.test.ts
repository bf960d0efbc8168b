import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { unpackReplayFile } from './replay-file.ts';

const LINES = Array.from({ length: 9 }, (_, index) => `second ${index} of the fight\n`);

function unpackDamagedIn(member) {
  const folder = mkdtempSync(join(tmpdir(), 'replay-file-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const members = LINES.map((line) => gzipSync(line));
  members[member][15] ^= 0xff;
  const file = join(folder, 'run.vgr');
  writeFileSync(file, Buffer.concat(members));
  return unpackReplayFile(file, 1024 * 1024);
}

test.for([1, 2, 4, 7, 8])('a replay damaged in member %i gives the members before it', (member) => {
  const { bytes } = unpackDamagedIn(member);
  expect(bytes.toString()).toBe(LINES.slice(0, member).join(''));
});

test('a replay damaged in its first member is refused', () => {
  expect(unpackDamagedIn(0).cause).toContain('is damaged');
});
