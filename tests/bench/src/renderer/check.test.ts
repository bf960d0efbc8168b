import { expect, test } from 'vitest';
import { checkOutput } from './check.ts';
import { enter } from './driver.ts';
import { openOurs } from './ours.ts';
import { calmFrames } from './workloads.ts';

const frames = calmFrames().slice(0, 5);
const ours = enter('ours', openOurs, frames);

test('output that draws every frame passes', async () => {
  await expect(checkOutput(ours, frames)).resolves.toBeUndefined();
});

test('a skipped frame fails', async () => {
  const outputs = ours.outputs.with(3, new Uint8Array(0));
  await expect(checkOutput({ ...ours, outputs }, frames)).rejects.toThrow('ours, frame 3');
});

test.for([
  ['foreground', '38;5;244', '38;5;245'],
  ['background', '48;5;236', '48;5;237'],
  ['weight', '38;5;244', '1;38;5;244'],
  ['glyph', '@', '#'],
])('a wrong %s fails', async ([, right, wrong]) => {
  const outputs = ours.outputs.map((bytes) => Buffer.from(String(bytes).replace(right, wrong)));
  await expect(checkOutput({ ...ours, outputs }, frames)).rejects.toThrow('ours, frame 0');
});
