import { expect, test } from 'vitest';
import { findOtherFormatEnding, isWavName } from './other-formats.ts';

test.for([
  ['run.gif', '.gif'],
  ['clips/Run.HTML', '.html'],
  ['run.cast.Mp3', '.mp3'],
  ['run.mp4 ', '.mp4'],
  ['.png', '.png'],
  ['run.cast.gz', '.gz'],
  ['copy.vgr', '.vgr'],
])('the name %j promises a %s file', ([name, ending]) => {
  expect(findOtherFormatEnding(name)).toBe(ending);
});

test.for([
  'run.cast',
  'RUN.CAST',
  'run.gif.cast',
  'run.json',
  'run.txt',
  'run.2',
  'gif',
  'a.gif/run',
  '/dev/stdout',
])('the name %j may hold an asciicast', (name) => {
  expect(findOtherFormatEnding(name)).toBeNull();
  expect(isWavName(name)).toBe(false);
});

test.for(['run.wav', 'RUN.WAV', 'run.cast.Wav'])('the name %j is for a WAV file', (name) => {
  expect(findOtherFormatEnding(name)).toBeNull();
  expect(isWavName(name)).toBe(true);
});
