import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LAST_WAVE } from '@void-gladiator/content';
import { beforeAll, expect, test } from 'vitest';
import { openSaves } from './saves.ts';
import { scratchFolder } from './testing/scratch.ts';

let bundle;

// Built outside the workspace, where it can lean on no node_modules.
beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'void-gladiator-'));
  bundle = join(folder, 'game.mjs');
  execFileSync(process.execPath, [fileURLToPath(new URL('../bundle.js', import.meta.url)), bundle]);
  return () => rmSync(folder, { recursive: true });
});

const run = (args, home = scratchFolder()) =>
  spawnSync(process.execPath, [bundle, ...args], {
    encoding: 'utf8',
    env: { VOID_GLADIATOR_HOME: home },
  });

const RUN = {
  id: 'a',
  endedAt: '2026-01-02T03:04:05.000Z',
  mode: 'campaign',
  difficulty: 'gladiator',
  gladiator: 'secutor',
  seed: 'iron-wolf',
  outcome: 'fell',
  score: 12450,
  wave: 7,
  ticks: 5430,
  killedBy: 'a Hound',
  build: [],
  slowed: false,
};

function homeWith(fields) {
  const home = scratchFolder();
  openSaves(home).store.addRun({ ...RUN, ...fields });
  return home;
}

test.each([
  [['--help'], /play[^]*scores[^]*doctor/],
  [['play', '--help'], /--seed[^]*secutor[^]*--ascii/],
  [['help', 'scores'], /--json/],
  [['scores', '--version'], /^\d+\.\d+\.\d+\n$/],
])('%j prints and succeeds', (args, output) => {
  expect(run(args)).toMatchObject({ status: 0, stdout: expect.stringMatching(output), stderr: '' });
});

test.each([
  [['--colour', '16'], 'Did you mean --color?'],
  [['--color', '8'], 'truecolor, 256, 16, none'],
  [['fight'], "unknown command 'fight'"],
  [['play', 'now'], 'too many arguments'],
  [['play', '--gladiator', 'constructor'], 'Choose from secutor'],
  [['play', '--wave', '0'], `from 1 to ${LAST_WAVE}`],
  [['play', '--wave', `${LAST_WAVE + 1}`], `from 1 to ${LAST_WAVE}`],
  [['play', '--wave', '9'.repeat(30)], `from 1 to ${LAST_WAVE}`],
  [['play', '--mode', 'daily', '--seed', 'mine'], '--seed does not fit Daily'],
  [['play', '--gladiator', 'thraex', '--mode', 'daily'], '--gladiator does not fit Daily'],
  [['play', '--mode', 'blitz', '--wave', '3'], '--wave does not fit Blitz'],
  [['play', '--mode', 'training', '--wave', '3'], '--wave does not fit Training'],
  [['play', '--wave', '1.5'], 'whole number'],
  [['play', '--seed', 'a\tb'], 'no control characters'],
  [['play', '--seed', ' '], '1 to 64 characters'],
  [['play', '--seed', 'x'.repeat(65)], '1 to 64 characters'],
])('%j is wrong usage, and the message says why', (args, message) => {
  expect(run(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test.each([
  [[]],
  [['--ascii', 'play', '--gladiator', 'SECUTOR', '--mode', 'Campaign', '--color', 'None']],
])('%j is good usage, but fails without a terminal and switches on no mode', (args) => {
  expect(run(args)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^error: the game needs a terminal[ -~]*\n$/),
  });
});

test('scores lists the bests and the latest runs', () => {
  expect(run(['scores'], homeWith({})).stdout.split('\n')).toEqual([
    'Best',
    '   Score  Wave  Gladiator  Difficulty  Mode',
    '  12,450     7  Secutor    Gladiator   Campaign',
    '',
    'Latest runs',
    '   Score  Wave  Gladiator  Difficulty  Mode      Time  End              Seed',
    '  12,450     7  Secutor    Gladiator   Campaign  3:01  fell to a Hound  iron-wolf',
    '',
  ]);
});

test('scores marks a slowed run, and its best', () => {
  const { stdout } = run(['scores'], homeWith({ slowed: true }));
  expect(stdout.match(/Campaign \(slowed\)/g)).toHaveLength(2);
});

test('stored text never reaches the terminal as a control', () => {
  const seed = 'a\x1b[2J\x9b31m\u202eb';
  const home = homeWith({ seed });
  const json = run(['scores', '--json'], home).stdout;
  expect(JSON.parse(json).recent[0].seed).toMatch(/^a.*\u202eb$/);
  expect(json + run(['scores'], home).stdout).toMatch(/^[ -~\n]+$/);
});

test('a notice about a damaged file goes to stderr, and leaves the JSON clean', () => {
  const home = homeWith({});
  const file = readdirSync(home, { recursive: true }).find((name) => name.endsWith('.json'));
  writeFileSync(join(home, file), '{');
  const { stdout, stderr } = run(['scores', '--json'], home);
  expect(JSON.parse(stdout)).toEqual({ bests: [], recent: [] });
  expect(stderr).toContain('damaged');
});

test('without a terminal, doctor prints its report alone', () => {
  const home = scratchFolder();
  const { status, stdout } = run(['doctor'], home);
  expect(status).toBe(0);
  expect(stdout).toContain(`${home}\n            writable`);
  expect(stdout).not.toContain('\x1b');
});

test('doctor says when the data folder cannot be written', () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  expect(run(['doctor'], join(file, 'data')).stdout).toContain('not writable (ENOTDIR)');
});
