import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LAST_WAVE } from '@void-gladiator/content';
import { openStore } from '@void-gladiator/persistence';
import { createFileStorage, randomUuid } from '@void-gladiator/persistence/node';
import { expect } from 'vitest';
import { test } from './testing/sandbox.ts';
import { ROOT, runPiped } from './testing/workspace.ts';

const RUN = {
  rank: 0,
  pool: 'all',
  earlierRules: false,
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

/** Stores `RUN`, with `changes`, in the sandbox's data folder. */
function storeRun({ dataFolder }, changes = {}) {
  const options = { notify: expect.fail, freshId: randomUuid, now: () => new Date() };
  openStore(createFileStorage(dataFolder), options).addRun({ ...RUN, ...changes });
}

/** Runs the game with no terminal, and with no environment variable but its data folder. */
const run = (sandbox, args, dataFolder = sandbox.dataFolder) =>
  runPiped(sandbox.gameCommand(args), { env: { VOID_GLADIATOR_HOME: dataFolder } });

test.for([
  [['--help'], /play[^]*scores[^]*doctor/],
  [['play', '--help'], /--seed[^]*secutor[^]*--ascii/],
  [['help', 'scores'], /--json/],
  [['scores', '--version'], /^\d+\.\d+\.\d+\n$/],
])('%j prints and succeeds', async ([args, output], { sandbox }) => {
  expect(await run(sandbox, args)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(output),
    stderr: '',
  });
});

test('--version prints the version in the root package.json', async ({ sandbox }) => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(await run(sandbox, ['--version'])).toEqual({
    exitCode: 0,
    stdout: `${version}\n`,
    stderr: '',
  });
});

test.for([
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
])('%j is wrong usage, and the message says why', async ([args, message], { sandbox }) => {
  expect(await run(sandbox, args)).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test.for([
  [[]],
  [['--ascii', 'play', '--gladiator', 'SECUTOR', '--mode', 'Campaign', '--color', 'None']],
])(
  '%j is good usage, but fails without a terminal and switches on no mode',
  async ([args], { sandbox }) => {
    expect(await run(sandbox, args)).toMatchObject({
      exitCode: 1,
      stdout: '',
      stderr: expect.stringMatching(/^error: the game needs a terminal[ -~]*\n$/),
    });
  },
);

test('scores lists the bests and the latest runs', async ({ sandbox }) => {
  storeRun(sandbox);
  const { stdout } = await run(sandbox, ['scores']);
  expect(stdout.split('\n')).toEqual([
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

test('scores marks a slowed run, and its best', async ({ sandbox }) => {
  storeRun(sandbox, { slowed: true });
  const { stdout } = await run(sandbox, ['scores']);
  expect(stdout.match(/Campaign \(slowed\)/g)).toHaveLength(2);
});

test('stored text never reaches the terminal as a control character', async ({ sandbox }) => {
  const seed = 'a\x1b[2J\x9b31m\u202eb';
  storeRun(sandbox, { seed });
  const { stdout: json } = await run(sandbox, ['scores', '--json']);
  const { stdout: table } = await run(sandbox, ['scores']);
  expect(JSON.parse(json).recent[0].seed).toMatch(/^a.*\u202eb$/);
  expect(json + table).toMatch(/^[ -~\n]+$/);
});

test('a notice about a damaged file goes to stderr, and leaves the JSON clean', async ({
  sandbox,
}) => {
  const { dataFolder } = sandbox;
  storeRun(sandbox);
  const file = readdirSync(dataFolder, { recursive: true }).find((name) => name.endsWith('.json'));
  writeFileSync(join(dataFolder, file), '{');
  const { stdout, stderr } = await run(sandbox, ['scores', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ bests: [], recent: [] });
  expect(stderr).toContain('damaged');
});

test('without a terminal, doctor prints only its report', async ({ sandbox }) => {
  const { exitCode, stdout } = await run(sandbox, ['doctor']);
  expect(exitCode).toBe(0);
  expect(stdout).toContain(`${sandbox.dataFolder}\n            writable`);
  expect(stdout).not.toContain('\x1b');
  const topics = stdout.match(/^\S.{11}/gm).map((topic) => topic.trim());
  expect(topics).toEqual([
    'Colour',
    'Glyphs',
    'Graphics',
    'Window',
    'Sound',
    'Keyboard',
    'Key repeat',
    'Data',
  ]);
});

test('doctor says when the data folder cannot be written', async ({ sandbox }) => {
  const file = join(sandbox.tempFolder, 'file');
  writeFileSync(file, '');
  const { stdout } = await run(sandbox, ['doctor'], join(file, 'data'));
  expect(stdout).toContain('not writable (ENOTDIR)');
});
