import { expect, test } from 'vitest';
import { findOtherFormatEnding } from './other-formats.ts';

test.for([
  ['run.gif', '.gif'],
  ['clips/Run.HTML', '.html'],
  ['run.cast.Wav', '.wav'],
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
});
