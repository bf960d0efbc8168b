import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** The system's Python, since that is the one that its package manager installs Pillow for. */
const PYTHON = process.env.PYTHON ?? '/usr/bin/python3';
const SCRIPT = fileURLToPath(new URL('decode-gif.py', import.meta.url));

/** Reads a GIF with Pillow. `pictures` has the RGB bytes of the frames asked for, in rising order. */
export function decodeGif(file, frames = []) {
  const output = execFileSync(PYTHON, [SCRIPT, file, ...frames.map(String)], {
    maxBuffer: Infinity,
  });
  const start = output.indexOf('\n') + 1;
  const facts = JSON.parse(output.toString('utf8', 0, start));
  const size = 3 * facts.width * facts.height;
  const pictures = frames.map((_, at) =>
    output.subarray(start + at * size, start + (at + 1) * size),
  );
  return { ...facts, durationMs: facts.delaysMs.reduce((sum, delay) => sum + delay, 0), pictures };
}

/** Returns the mean and the largest difference between a decoded frame's pixels and a picture's, out of 255. */
export function compareWithPicture(decoded, { width, height, pixels }) {
  const scale = Math.sqrt(decoded.length / 3 / (width * height));
  let [total, worst] = [0, 0];
  for (let y = 0, at = 0; y < height * scale; y++) {
    for (let x = 0; x < width * scale; x++, at += 3) {
      const color = pixels[Math.floor(y / scale) * width + Math.floor(x / scale)];
      const difference = Math.max(
        Math.abs(decoded[at] - (color >> 16)),
        Math.abs(decoded[at + 1] - ((color >> 8) & 0xff)),
        Math.abs(decoded[at + 2] - (color & 0xff)),
      );
      total += difference;
      worst = Math.max(worst, difference);
    }
  }
  return { mean: total / (decoded.length / 3), worst };
}
