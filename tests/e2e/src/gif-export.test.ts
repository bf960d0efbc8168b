// The GIFs here are read by Pillow, which shares no code with the library that writes them.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { generateClipFrames, generateGif } from '@void-gladiator/clips';
import { createGifEncoder, createGifPainter } from '@void-gladiator/clips/internals';
import { PIXEL_ART } from '@void-gladiator/content/pixel-art';
import { ROOT, test } from '@void-gladiator/integration/testing';
import { createReplayFrame } from '@void-gladiator/menus';
import { createRunSource, parseRunFile } from '@void-gladiator/replay';
import { expect } from 'vitest';
import { compareWithPicture, decodeGif } from './testing/decode-gif.ts';
import { recordBotRun } from './testing/record-bot-run.ts';

const OLD_REPLAY = join(ROOT, 'packages/replay/fixtures/v1.jsonl.gz');
const HOSTILE_TEXT = '\x1b[2J<b>{dash}\u202e剣🔥\ud800__proto__';

const openSource = (file) =>
  createRunSource(parseRunFile({ name: file, bytes: readFileSync(file) }));

function writeReplay(sandbox, text) {
  const file = join(sandbox.tempFolder, 'run.vgr');
  writeFileSync(file, gzipSync(text));
  return file;
}

async function exportGif(sandbox, file, ...flags) {
  const out = join(sandbox.tempFolder, 'run.gif');
  const { exitCode, stderr } = await sandbox.runPiped(['export', file, '--out', out, ...flags]);
  expect(exitCode, stderr).toBe(0);
  return { out, report: stderr.replace(`Wrote ${out}: `, '') };
}

/** Compares every tenth frame, and the last, with the picture of the tick at which it appears. */
function expectFramesToMatch(out, source, from) {
  const { delaysMs, durationMs } = decodeGif(out);
  const toTick = (ms) => Math.round((ms * 30) / 1000);
  let startMs = 0;
  const ticks = delaysMs.map((delay) => toTick((startMs += delay) - delay));
  const frames = [...ticks.keys()].filter(
    (frame) => frame % 10 === 0 || frame === ticks.length - 1,
  );
  const { pictures } = decodeGif(out, frames);

  const painter = createGifPainter(source.looksAt(from), PIXEL_ART);
  const clip = { source, from, to: from + toTick(durationMs), createFrame: createReplayFrame };
  const differences = [];
  for (const { frame, tick } of generateClipFrames(clip)) {
    painter.advance(frame);
    const decoded = pictures[frames.indexOf(ticks.indexOf(tick))];
    if (decoded) differences.push(compareWithPicture(decoded, painter.paint()));
  }
  expect(differences).toHaveLength(frames.length);
  expect(Math.max(...differences.map(({ worst }) => worst))).toBeLessThanOrEqual(32);
  expect(Math.max(...differences.map(({ mean }) => mean))).toBeLessThan(1);
  return differences;
}

test("an old replay's GIF loops, and shows the ten seconds from --from at true speed", async ({
  sandbox,
}) => {
  const { out, report } = await exportGif(sandbox, OLD_REPLAY, '--from', '5');
  expect(report).toBe('0:05 to 0:15.\n');
  const gif = decodeGif(out);
  expect(gif).toMatchObject({ width: 640, height: 460, loop: 0, durationMs: 10_000 });
  expect(gif.delaysMs).toEqual(Array(100).fill([30, 40, 30]).flat());
  const differences = expectFramesToMatch(out, openSource(OLD_REPLAY), 150);
  expect(differences.at(-1).worst).toBe(0);
});

test("with no --from it is the boss's death, and the reported times give the same file", async ({
  sandbox,
}) => {
  const { out, report } = await exportGif(sandbox, OLD_REPLAY);
  const [, from, to] = /^the best part, 0:([\d.]+) to 0:([\d.]+)\.\n$/.exec(report);
  const source = openSource(OLD_REPLAY);
  const death = [...Array(source.length()).keys()].find((index) =>
    source.viewAt(index).events.some(({ type, rank }) => type === 'kill' && rank === 'boss'),
  );
  expect(from * 30).toBeLessThan(death);
  expect(to * 30).toBeGreaterThan(death + 30);
  expect(decodeGif(out).durationMs).toBe(10_000);

  const best = readFileSync(out);
  await exportGif(sandbox, OLD_REPLAY, '--from', from, '--to', to);
  expect(readFileSync(out).equals(best)).toBe(true);
});

test('with only --to it is the best ten seconds before then', async ({ sandbox }) => {
  const { out, report } = await exportGif(sandbox, OLD_REPLAY, '--to', '20');
  expect(Number(/ to 0:([\d.]+)\.\n/.exec(report)[1])).toBeLessThanOrEqual(20);
  expect(decodeGif(out).durationMs).toBe(10_000);
});

test('a crowded fight drops frames to stay under 5 MB, and keeps its speed', async ({
  sandbox,
}) => {
  const gladiators = ['thraex', 'bestiarius', 'retiarius', 'dimachaerus'];
  const file = writeReplay(sandbox, recordBotRun({ gladiators, firstWave: 28 }, 600).text);
  const { out } = await exportGif(sandbox, file, '--from', '10');
  const { delaysMs, durationMs } = decodeGif(out);
  expect(statSync(out).size).toBeLessThan(5_000_000);
  expect(delaysMs.length).toBeLessThan(300);
  expect(durationMs).toBe(10_000);
  expectFramesToMatch(out, openSource(file), 300);
});

test('a clip goes through a card pick into the next wave', async ({ sandbox }) => {
  const { text, views } = recordBotRun({}, 1200);
  const pick = views.findIndex((view) => JSON.parse(view).phase === 'choice');
  const from = Math.floor(pick / 30) - 1;
  const file = writeReplay(sandbox, text);
  const { out } = await exportGif(sandbox, file, '--from', `${from}`, '--to', `${from + 6}`);
  const source = openSource(file);
  expect(source.viewAt((from + 6) * 30).hud.wave).toBe(2);
  expectFramesToMatch(out, source, from * 30);
});

test('a replay that is damaged inside the clip gives a GIF up to the damage', async ({
  sandbox,
}) => {
  const lines = recordBotRun({}, 120).text.split('\n');
  const frameLines = [...lines.keys()].filter((at) => /^\["[sd]"/.test(lines[at]));
  lines[frameLines[60]] = '["d", "damaged"]';
  const file = writeReplay(sandbox, lines.join('\n'));
  const { out, report } = await exportGif(sandbox, file, '--from', '1');
  expect(report).toBe('0:01 to 0:02, where the replay is cut off.\n');
  expect(decodeGif(out).durationMs).toBe(1000);
});

test('markup in a name or a seed is only drawn, and an escape code is never printed', async ({
  sandbox,
}) => {
  const record = (seed, names) =>
    writeReplay(
      sandbox,
      recordBotRun({ seed, names, gladiators: ['secutor', 'secutor'] }, 60).text,
    );
  const { out, report } = await exportGif(sandbox, record('<script>', ['<script>', '剣🔥{dash}']));
  expect(report).toBe('0:00 to 0:02.\n');
  expect(decodeGif(out).durationMs).toBe(2000);
  expect(readFileSync(out, 'latin1')).not.toContain('<script>');

  const file = record('\x1b]0;seed\x07', ['\x1b[2J', 'Bo']);
  expect(await sandbox.runPiped(['export', file, '--out', out])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/^error: [^\x1b]* is damaged[^\x1b]*$/),
  });
});

test('any text and any number in a View is drawn, and stays clear of the game’s name', ({
  sandbox,
}) => {
  const old = openSource(OLD_REPLAY);
  const text = HOSTILE_TEXT.repeat(500);
  const card = { id: text, name: text, icon: '__proto__', kind: 'fusion' };
  const offer = { kind: 'edict', cards: Array(40).fill(card), selected: 99 };
  function viewAt(index) {
    const view = old.viewAt(index);
    const player = { ...view.players[0], name: text, health: 1e9, maxHealth: 1e9, offer };
    const hud = {
      ...view.hud,
      act: text,
      score: 1e20,
      favourFill: -3,
      banner: { kind: ['wave', 'defeat', 'victory'][index % 3], title: text, detail: text },
      champion: { name: text, health: 7, phaseMarks: [-1, 0.5] },
    };
    const events = [{ type: 'bonus', x: -50, y: 500, label: text, score: 1 }];
    const players = Array(4).fill(player);
    return { ...view, phase: index < 3 ? 'fight' : 'choice', hud, events, players };
  }
  const cornersOf = (source) => {
    const request = { source, createFrame: createReplayFrame, range: { from: 0, to: 6 } };
    const out = join(sandbox.tempFolder, 'text.gif');
    writeFileSync(
      out,
      Buffer.concat(Array.from(generateGif(request, PIXEL_ART), (step) => step.bytes)),
    );
    const { pictures, width } = decodeGif(out, [1, 2, 5]);
    const rowEnds = Array.from({ length: 30 }, (_, row) => 3 * width * (431 + row));
    return pictures.map((rgb) => rowEnds.map((end) => rgb.toString('hex', end - 3 * 160, end)));
  };
  expect(cornersOf({ ...old, viewAt })).toEqual(cornersOf(old));
});

test('a picture of too many colours becomes exact if it stands still, and then costs little', ({
  sandbox,
}) => {
  const size = { width: 30, height: 20, scale: 3 };
  const picture = { ...size, pixels: Int32Array.from({ length: 600 }, (_, at) => at * 27_001) };
  const encoder = createGifEncoder(size);
  const frames = Array.from({ length: 6 }, () => encoder.encodeFrame(picture, 5));
  const out = join(sandbox.tempFolder, 'still.gif');
  writeFileSync(out, Buffer.concat([...frames, encoder.finish()]));
  const [first, last] = decodeGif(out, [0, 5]).pictures;
  expect(compareWithPicture(first, picture).worst).toBeGreaterThan(0);
  expect(compareWithPicture(last, picture).worst).toBe(0);
  expect(frames[5].length).toBeLessThan(150);
});
