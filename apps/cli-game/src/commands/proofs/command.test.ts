import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runProgram } from '../../program.ts';
import { tempFolder } from '../../testing/temp-folder.ts';

const LEGEND = {
  h: { thing: 'hero' },
  f: { thing: 'flag' },
  H: { word: 'hero' },
  F: { word: 'flag' },
  '=': { word: 'is' },
  Y: { word: 'you' },
  W: { word: 'win' },
};
const FORM = {
  id: 'form',
  rows: ['H=Y##', 'F=.Wh', '####f'],
  solution: 'lrd',
  mustForm: ['FLAG IS WIN'],
};
const STUCK = { id: 'stuck', rows: ['H=Y#hf'] };
const SKIPPED = { id: 'skipped', rows: ['H=Y###', 'F=W#hf'], mustBreak: ['FLAG IS WIN'] };
const ENDLESS = {
  id: 'endless',
  rows: ['H=Y#......', '####.F.F..', '..F..h..F.', '..F.F.F...', '..........'],
};

/** Runs a `proofs` subcommand on a file of these levels, or with no pack. */
async function proofs(command, levels, ...flags) {
  const home = tempFolder();
  const file = join(home, 'pack.json');
  writeFileSync(
    file,
    JSON.stringify({ version: 1, id: 'mine', title: 'Mine', legend: LEGEND, levels }),
  );
  const printed = { out: '', err: '' };
  vi.stubEnv('VOID_GLADIATOR_HOME', home);
  vi.spyOn(console, 'log').mockImplementation((text) => (printed.out += `${text}\n`));
  vi.spyOn(console, 'error').mockImplementation((text) => (printed.err += text));
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => (printed.err += text));
  onTestFinished(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  });
  const code = await runProgram(['proofs', command, ...(levels ? [file] : []), ...flags]);
  return { code, ...printed, levels: () => JSON.parse(printed.out).levels };
}

test("run plays each level's solution, and nothing where there is none", async () => {
  const { code, levels } = await proofs('run', [FORM, STUCK], '--json');
  expect(code).toBe(0);
  expect(levels()).toMatchObject([
    { id: 'form', won: true, moves: 3, rules: ['HERO IS YOU', 'FLAG IS WIN'] },
    { id: 'stuck', won: false, moves: 0, rules: ['HERO IS YOU'] },
  ]);
  expect(levels()[0].board).toHaveLength(3);
});

test.each([
  ['L r', 'form: not won after 2 moves'],
  ['lrduuu', 'form: won after 3 moves'],
  ['', 'form: not won after 0 moves'],
])('run plays --moves %j on the chosen level', async (moves, outcome) => {
  const { out } = await proofs('run', [STUCK, FORM], '--level', 'FORM', '--moves', moves);
  expect(out.split('\n')[0]).toBe(outcome);
});

test('solve tells a solution from none, and both from giving up', async () => {
  const { levels } = await proofs('solve', [FORM, STUCK, ENDLESS], '--limit', '500', '--json');
  expect(levels()).toMatchObject([
    { id: 'form', result: 'SOLVED', solution: 'lrd' },
    { id: 'stuck', result: 'UNSOLVED', solution: null, states: expect.any(Number) },
    { id: 'endless', result: 'LIMIT', solution: null, ms: expect.any(Number) },
  ]);
});

test('solve gives up when its time is over', async () => {
  const { levels } = await proofs('solve', [ENDLESS], '--seconds', '0.000001', '--json');
  expect(levels()[0].result).toBe('LIMIT');
  expect(levels()[0].states).toBeLessThan(10_000);
});

test('check succeeds when every level is proven', async () => {
  const { code, out } = await proofs('check', [FORM]);
  expect(code).toBe(0);
  expect(out).toMatch(
    /mine\/form: proven[^]*3 moves, the shortest[^]*FLAG IS WIN: held[^]*1 of 1 level/,
  );
});

test.each([
  [STUCK, 'UNSOLVED'],
  [ENDLESS, 'LIMIT'],
  [SKIPPED, 'mustBreak FLAG IS WIN: BROKEN by a win in 1 move: r'],
  [{ ...FORM, solution: 'd' }, 'DOES NOT WIN'],
])('check fails on $id, and says why', async (level, cause) => {
  const { code, out } = await proofs('check', [level], '--limit', '500');
  expect([code, out]).toEqual([1, expect.stringContaining(cause)]);
});

test.each(['run', 'solve', 'check', 'share', 'import'])(
  '%s takes a code that spaces have broken into words',
  async (command) => {
    const words = (await proofs('share', [FORM])).out.match(/.{1,40}/g);
    expect(words.length).toBeGreaterThan(1);
    expect(await proofs(command, null, ...words)).toMatchObject({ code: 0, err: '' });
  },
);

test('check --json gives the shortcut', async () => {
  const { out } = await proofs('check', [FORM, SKIPPED], '--json');
  expect(JSON.parse(out)).toMatchObject({
    proven: false,
    levels: [
      { pack: 'mine', id: 'form', proven: true, shortest: 3 },
      { proven: false, claims: [{ rule: 'FLAG IS WIN', verdict: 'broken', shortcut: 'r' }] },
    ],
  });
});

test.each([
  [['run', [FORM], '--moves', 'ux'], 2, 'Move 2 is not one of'],
  [['run', null], 2, 'missing required argument'],
  [['solve', [FORM], '--limit', '0'], 2, 'from 1 to'],
  [['solve', [FORM], '--seconds', 'soon'], 2, 'above 0'],
  [['solve', [FORM], '--level', '\x1b[2J'], 1, 'no level "\\u001b[2J". Choose from form.'],
  [['check', [{ id: 'odd', rows: ['?'] }], '--json'], 1, 'odd'],
])('bad input is refused on stderr: %#', async (args, code, message) => {
  expect(await proofs(...args)).toMatchObject({
    code,
    out: '',
    err: expect.stringContaining(message),
  });
});
