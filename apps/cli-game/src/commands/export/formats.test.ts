import { expect, test } from 'vitest';
import { chooseFormat, findOtherFormatEnding } from './formats.ts';

test.for([
  ['run.cast.Mp3', '.mp3'],
  ['run.mp4 ', '.mp4'],
  ['.png', '.png'],
  ['run.gif.gz', '.gz'],
])('the name %j promises a %s file', ([name, ending]) => {
  expect(findOtherFormatEnding(name)).toBe(ending);
});

test.for([
  ['run.gif', 'gif'],
  ['RUN.GIF', 'gif'],
  ['clips/Run.HTML', 'page'],
  ['run.htm', 'page'],
  ['run.cast.Wav', 'wav'],
  ['copy.vgr', 'replay'],
  ['run.cast', 'asciicast'],
  ['run.gif.cast', 'asciicast'],
  ['run.json', 'asciicast'],
  ['run.2', 'asciicast'],
  ['gif', 'asciicast'],
  ['a.gif/run', 'asciicast'],
  ['/dev/stdout', 'asciicast'],
])('the name %j gets the format %s', ([name, format]) => {
  expect(findOtherFormatEnding(name)).toBeNull();
  expect(chooseFormat(name)).toBe(format);
});
