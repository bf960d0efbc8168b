import { expect, test } from 'vitest';
import { verifyOutput } from './verify-output.ts';
import { prepareRenderer } from './renderer-harness.ts';
import { openOurEncoder } from './drivers/our-encoder.ts';
import { createCalmFrames } from './workloads/synthetic-frames.ts';

const frames = createCalmFrames().slice(0, 5);
const ours = prepareRenderer('ours', openOurEncoder, frames);

test('output that draws every frame passes', async () => {
  await expect(verifyOutput(ours, frames)).resolves.toBeUndefined();
});

test('a skipped frame fails', async () => {
  const outputs = ours.outputs.with(3, new Uint8Array(0));
  await expect(verifyOutput({ ...ours, outputs }, frames)).rejects.toThrow('ours, frame 3');
});

test.for([
  ['foreground', '38;5;244', '38;5;245'],
  ['background', '48;5;236', '48;5;237'],
  ['weight', '38;5;244', '1;38;5;244'],
  ['glyph', '@', '#'],
])('a wrong %s fails', async ([, right, wrong]) => {
  const outputs = ours.outputs.map((bytes) => Buffer.from(String(bytes).replace(right, wrong)));
  await expect(verifyOutput({ ...ours, outputs }, frames)).rejects.toThrow('ours, frame 0');
});
