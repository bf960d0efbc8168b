import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { unpackReplayFile } from './gzip-file.ts';
import { parseReplayFile } from './parse-replay.ts';

const MIB = 1024 * 1024;
const ZIPPED = readFileSync(new URL('../fixtures/v1.jsonl.gz', import.meta.url));
const TEXT = gunzipSync(ZIPPED).toString();

function contentsOf(bytes) {
  const { header, length, summary, marks, viewAt } = parseReplayFile({ name: 'run', bytes });
  return { header, length, summary, marks, lastView: viewAt(Infinity) };
}

test.for([
  ['as it is', TEXT],
  ['with a byte order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['with CR alone', TEXT.replaceAll('\n', '\r')],
  ['with blank lines and no last line break', `\n\n${TEXT.trim().replaceAll('\n', ' \n\n')}`],
])('an unzipped replay is the same replay, %s', ([, text]) => {
  expect(contentsOf(Buffer.from(text))).toEqual(contentsOf(ZIPPED));
});

test('an unzipped replay has the size limit of a zipped one', () => {
  const unpack = (size) =>
    unpackReplayFile({ name: 'run', bytes: Buffer.from('{'.padEnd(size)) }, MIB);
  expect(unpack(MIB)).toHaveLength(MIB);
  expect(() => unpack(MIB + 1)).toThrow('run is over the limit of 1 MiB');
});

test.for([
  ['is not a replay', Buffer.alloc(0)],
  ['is not a replay', Buffer.from('GIF89a')],
  ['is not a Void Gladiator replay', Buffer.from('{"version": 2, "width": 80}\n')],
  ['is UTF-16 text. Save it as UTF-8', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['is a ZIP archive', Buffer.from('PK\x03\x04')],
])('a file that %s is refused in those words (%#)', ([cause, bytes]) => {
  expect(() => contentsOf(bytes)).toThrow(cause);
});
