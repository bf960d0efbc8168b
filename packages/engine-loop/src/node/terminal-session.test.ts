import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  ENTER_GAME_SCREEN,
  LEAVE_GAME_SCREEN,
  DISABLE_MOUSE,
  ENABLE_MOUSE,
} from './mode-escape-sequences.ts';

const PROGRAM = join(import.meta.dirname, 'testing/sample-program.ts');
const { signals } = constants;
const FATAL_SIGNALS = [
  ...['SIGHUP', 'SIGINT', 'SIGTERM', 'SIGQUIT', 'SIGABRT', 'SIGALRM', 'SIGXCPU', 'SIGUSR2'],
  ...(process.platform === 'linux' ? ['SIGIO', 'SIGPWR'] : []),
];
const waitUntil = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });
const countOccurrences = (text, part) => text.split(part).length - 1;

/**
 * Runs the sample program on a pseudo-terminal. `launch` turns its command into sh's arguments.
 */
async function start(launch = (command) => ({ args: ['-c', `ulimit -c 0; exec ${command}`] })) {
  const folder = mkdtempSync(join(tmpdir(), 'session-'));
  const log = join(folder, 'log');
  writeFileSync(log, '');
  const { args, typed } = launch(`"${process.execPath}" --import tsx "${PROGRAM}" "${log}"`);
  const env = { ...process.env, ENV: '', PS1: 'prompt> ', HISTFILE: join(folder, 'history') };
  const pty = spawn('sh', args, { cols: 80, rows: 24, cwd: import.meta.dirname, env });
  const run = { pty, output: '', readLog: () => readFileSync(log, 'utf8') };
  pty.onData((data) => (run.output += data));
  run.exited = new Promise((resolve) => pty.onExit(resolve));
  run.waitForLog = (line) => waitUntil(() => expect(run.readLog()).toContain(line));
  run.waitForOutput = (part, times = 1) =>
    waitUntil(() => expect(countOccurrences(run.output, part)).toBe(times));
  onTestFinished(async () => {
    // An interactive shell can miss a SIGHUP that comes as it returns to its prompt.
    pty.kill('SIGKILL');
    await run.exited;
    rmSync(folder, { recursive: true, maxRetries: 3 });
  });
  if (typed) pty.write(typed);
  await run.waitForLog('ready');
  run.pid = Number(/ready (\d+)/.exec(run.readLog())[1]);
  return run;
}

/**
 * Starts the program from an interactive shell, through a launcher that stays alive as its parent.
 */
const asGrandchild = (command) => ({
  args: ['-i'],
  typed: `sh -c '${command}; true'\n`,
});

test.each([
  ['close', (run) => run.pty.write('q'), { exitCode: 0, signal: 0 }],
  ['process.exit', (run) => run.pty.write('x'), { exitCode: 3 }],
  ...FATAL_SIGNALS.map((name) => [name, (run) => run.pty.kill(name), { signal: signals[name] }]),
])('%s restores the terminal and reports the exit, once', async (_, end, status) => {
  const run = await start();
  end(run);
  expect(await run.exited).toMatchObject(status);
  expect(run.output).toBe(ENTER_GAME_SCREEN + LEAVE_GAME_SCREEN);
  expect(run.readLog().match(/exit.*/g)).toEqual(['exit raw=false']);
});

test.each([
  ['error', 't'],
  ['rejection', 'r'],
])('an uncaught %s is printed after the terminal is restored', async (_, key) => {
  const run = await start();
  run.pty.write(key);
  expect((await run.exited).exitCode).toBe(1);
  expect(run.output.split(LEAVE_GAME_SCREEN)).toEqual([
    ENTER_GAME_SCREEN,
    expect.stringContaining('Error: boom'),
  ]);
  expect(countOccurrences(run.readLog(), 'exit')).toBe(1);
});

test('a second signal does not cut the exit short', async () => {
  const run = await start();
  run.pty.onData((data) => data.includes(LEAVE_GAME_SCREEN) && run.pty.kill('SIGTERM'));
  run.pty.kill('SIGTERM');
  await run.exited;
  expect(countOccurrences(run.readLog(), 'exit')).toBe(1);
});

test('a write past the file size limit does not end the program', async () => {
  const run = await start();
  run.pty.kill('SIGXFSZ');
  run.pty.write('a');
  await run.waitForLog('input a');
  run.pty.write('x');
  expect(await run.exited).toMatchObject({ exitCode: 3, signal: 0 });
});

test('input arrives as text, and a resize with the new size', async () => {
  const run = await start();
  run.pty.write('ж');
  run.pty.resize(100, 30);
  await run.waitForLog('input ж');
  await run.waitForLog('size 100x30');
});

test('input that nobody read does not reach the next program', async () => {
  const run = await start((command) => ({
    // The last `read` keeps the shell alive, since node-pty can lose output written just before an exit.
    args: ['-c', `${command}; echo next; read -r line; echo "got <$line>"; read -r line`],
  }));
  // This is more input than one read returns, so some is still unread when the signal is handled.
  process.kill(run.pid, 'SIGSTOP');
  run.pty.write('k'.repeat(6000));
  process.kill(run.pid, 'SIGTERM');
  process.kill(run.pid, 'SIGCONT');
  await run.waitForOutput('next');
  run.pty.write('clean\n');
  await run.waitForOutput('got <clean>');
});

test('a stalled terminal costs frames, not keys, and cannot hold up the exit', async () => {
  const run = await start();
  run.pty.pause();
  run.pty.write('f');
  await run.waitForLog('skipping frames');
  run.pty.write('q');
  await run.waitForLog('exit');
  run.pty.resume();
  expect((await run.exited).exitCode).toBe(0);
});

test('a terminal that vanishes without a signal still ends the session', async () => {
  const run = await start((command) => ({ args: ['-c', `trap '' HUP; ${command}; true`] }));
  run.pty.destroy();
  await run.exited;
  expect(countOccurrences(run.readLog(), 'exit')).toBe(1);
});

test.each([
  ['Ctrl-Z', (run) => run.pty.write('z')],
  ['SIGTSTP', (run) => process.kill(run.pid, 'SIGTSTP')],
])('%s gives the shell its prompt, and fg brings the session back', async (_, suspend) => {
  const run = await start(asGrandchild);
  run.pty.write('m');
  await run.waitForOutput(ENABLE_MOUSE);
  for (const round of [1, 2]) {
    suspend(run);
    await run.waitForOutput('Stopped', round);
    expect(countOccurrences(run.output, DISABLE_MOUSE + LEAVE_GAME_SCREEN)).toBe(round);
    run.pty.resize(90 + round, 30);
    run.pty.write('fg\n');
    await run.waitForOutput(ENTER_GAME_SCREEN + ENABLE_MOUSE, round);
    await run.waitForLog(`size ${90 + round}x30`);
    expect(countOccurrences(run.readLog(), 'resume')).toBe(round);
  }
  run.pty.write('q');
  await run.waitForLog('exit');
});

test('with no shell to return to, Ctrl-Z resumes immediately', async () => {
  const run = await start();
  run.pty.write('z');
  await run.waitForOutput(ENTER_GAME_SCREEN + LEAVE_GAME_SCREEN + ENTER_GAME_SCREEN);
  await run.waitForLog('resume');
});
