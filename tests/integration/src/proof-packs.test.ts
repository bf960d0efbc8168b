import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { KEY, pressAndWait } from './testing/player-actions.ts';
import { test } from './testing/sandbox.ts';
import { PLAYER_ENV, ROOT, runPiped } from './testing/workspace.ts';

const PACK_FILE = join(ROOT, 'packages/proof-core/fixtures/pack-v1.json');
const CODE = readFileSync(join(ROOT, 'packages/proof-core/fixtures/code-v1.txt'), 'utf8').trim();
const MAIL = `On Monday, Ann wrote:\n> Try \`${CODE.match(/.{1,60}/g).join('\n> ')}\`, you two.\n-- \nAnn\n`;

/** Runs `producer | void-gladiator proofs ...args` in a shell, where `$TEXT` is `text`. */
const pipeInto = (sandbox, producer, args, text = '') =>
  runPiped(['sh', '-c', `${producer} | "$@"`, 'sh', ...sandbox.gameCommand(['proofs', ...args])], {
    env: { ...PLAYER_ENV, VOID_GLADIATOR_HOME: sandbox.dataFolder, TEXT: text },
  });

const ECHO = 'printf %s "$TEXT"';

describe.concurrent('a pack on standard input', () => {
  test.for([
    ['import', 'Installed Locksmith'],
    ['run', 'won after 3 moves'],
    ['solve', 'SOLVED in 3 moves'],
    ['check', '1 of 1 level proven'],
    ['share', CODE],
  ])('is read by %s', async ([command, wanted], { sandbox }) => {
    const text = command === 'share' ? readFileSync(PACK_FILE, 'utf8') : MAIL;
    expect((await pipeInto(sandbox, ECHO, [command, '-'], text)).stdout).toContain(wanted);
  });

  test('is refused if it is empty, or never ends', async ({ sandbox }) => {
    expect((await pipeInto(sandbox, 'true', ['import', '-'])).stderr).toContain('[empty]');
    expect((await pipeInto(sandbox, 'yes', ['import', '-'])).stderr).toContain('[too_large]');
  });

  test('cannot be played, and the message says what to do', async ({ sandbox }) => {
    expect((await pipeInto(sandbox, ECHO, ['-'], MAIL)).stderr).toContain('proofs import -');
  });

  test('can be pasted into a terminal', async ({ sandbox }) => {
    const game = sandbox.launch(['proofs', 'import', '-']);
    await game.waitForText('Ctrl-D');
    await pressAndWait(game, `${MAIL}\x04`, 'Installed Locksmith');
  });
});

describe.concurrent('a code quoted in a mail', () => {
  test('is read from an argument', async ({ sandbox }) => {
    expect((await sandbox.runPiped(['proofs', 'import', MAIL])).stdout).toContain('Installed');
  });

  test.for([
    ['as a paste', `\x1b[200~${MAIL}\x1b[201~${KEY.enter}`],
    ['as keys', MAIL.replaceAll('\n', '\r')],
  ])('is read by Gift %s', async ([, keys], { sandbox }) => {
    const game = sandbox.launch(['proofs']);
    await game.waitForText('INDEX');
    await pressAndWait(game, 'g', 'Paste a share code');
    await pressAndWait(game, keys, '"Locksmith" (1 proof) is new');
  });
});

test('Ctrl-C on a crowded board does not wait for the moves before it', async ({ sandbox }) => {
  const words = { R: { word: 'rock' }, '=': { word: 'is' }, M: { word: 'move' } };
  const legend = { ...words, s: Array(4).fill({ thing: 'rock' }) };
  const levels = [{ id: 'crowd', rows: ['R=M', ...Array(28).fill('s'.repeat(35))] }];
  const file = join(sandbox.tempFolder, 'crowd.json');
  writeFileSync(file, JSON.stringify({ version: 1, id: 'crowd', legend, levels }));
  const game = sandbox.launch(['proofs', file]);
  await game.waitForText('Moves 0');
  game.type('ad'.repeat(450));
  const [, moves] = await game.waitForText(/Moves ([1-9]\d*)/);
  game.type(KEY.ctrlC);
  await game.waitForExit();
  expect(Number(moves)).toBeLessThan(900);
});
