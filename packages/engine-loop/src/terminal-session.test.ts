import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ENTER, LEAVE, MOUSE_OFF, MOUSE_ON } from './modes.ts';

const PROGRAM = join(import.meta.dirname, 'testing/program.ts');
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });
const count = (text, part) => text.split(part).length - 1;

/** Runs the program on a pseudo-terminal. `launch` is given its command line. */
async function start(launch = (command) => ({ args: ['-c', `exec ${command}`] })) {
  const folder = mkdtempSync(join(tmpdir(), 'session-'));
  const log = join(folder, 'log');
  writeFileSync(log, '');
  const { args, typed } = launch(`"${process.execPath}" --import tsx "${PROGRAM}" "${log}"`);
  const env = { ...process.env, PS1: 'prompt> ', HISTFILE: join(folder, 'history') };
  const pty = spawn('bash', args, { cols: 80, rows: 24, cwd: import.meta.dirname, env });
  const run = { pty, output: '', notes: () => readFileSync(log, 'utf8') };
  pty.onData((data) => (run.output += data));
  run.exited = new Promise((resolve) => pty.onExit(resolve));
  run.noted = (line) => until(() => expect(run.notes()).toContain(line));
  run.printed = (part, times = 1) => until(() => expect(count(run.output, part)).toBe(times));
  onTestFinished(async () => {
    // An interactive bash can miss a SIGHUP that comes as it returns to its prompt.
    pty.kill('SIGKILL');
    await run.exited;
    rmSync(folder, { recursive: true, maxRetries: 3 });
  });
  if (typed) pty.write(typed);
  await run.noted('ready');
  run.pid = Number(/ready (\d+)/.exec(run.notes())[1]);
  return run;
}

/** In an interactive shell, under a launcher that stays alive as its parent. */
const asGrandchild = (command) => ({
  args: ['--norc', '-i'],
  typed: `sh -c '${command}; true'\n`,
});

test.each([
  ['close', (run) => run.pty.write('q'), { exitCode: 0, signal: 0 }],
  ['process.exit', (run) => run.pty.write('x'), { exitCode: 3 }],
  ['SIGHUP', (run) => run.pty.kill('SIGHUP'), { signal: 1 }],
  ['SIGINT', (run) => run.pty.kill('SIGINT'), { signal: 2 }],
  ['SIGTERM', (run) => run.pty.kill('SIGTERM'), { signal: 15 }],
])('%s restores the terminal and reports the exit, once', async (_, end, status) => {
  const run = await start();
  end(run);
  expect(await run.exited).toMatchObject(status);
  expect(run.output).toBe(ENTER + LEAVE);
  expect(run.notes().match(/exit.*/g)).toEqual(['exit raw=false']);
});

test.each([
  ['error', 't'],
  ['rejection', 'r'],
])('an uncaught %s is printed after the terminal is restored', async (_, key) => {
  const run = await start();
  run.pty.write(key);
  expect((await run.exited).exitCode).toBe(1);
  expect(run.output.split(LEAVE)).toEqual([ENTER, expect.stringContaining('Error: boom')]);
  expect(count(run.notes(), 'exit')).toBe(1);
});

test('a second signal does not cut the exit short', async () => {
  const run = await start();
  run.pty.onData((data) => data.includes(LEAVE) && run.pty.kill('SIGTERM'));
  run.pty.kill('SIGTERM');
  await run.exited;
  expect(count(run.notes(), 'exit')).toBe(1);
});

test('input arrives as text, and a resize with the new size', async () => {
  const run = await start();
  run.pty.write('ж');
  run.pty.resize(100, 30);
  await run.noted('input ж');
  await run.noted('size 100x30');
});

test('input that nobody read does not reach the next program', async () => {
  const run = await start((command) => ({
    args: ['-c', `${command}; echo next; read -r line; echo "got <$line>"`],
  }));
  // More than one read takes, so some is left when the signal is handled.
  process.kill(run.pid, 'SIGSTOP');
  run.pty.write('k'.repeat(6000));
  process.kill(run.pid, 'SIGTERM');
  process.kill(run.pid, 'SIGCONT');
  await run.printed('next');
  run.pty.write('clean\n');
  await run.printed('got <clean>');
});

test('a stalled terminal costs frames, not keys, and cannot hold up the exit', async () => {
  const run = await start();
  run.pty.pause();
  run.pty.write('f');
  await run.noted('skipping frames');
  run.pty.write('q');
  await run.noted('exit');
  run.pty.resume();
  expect((await run.exited).exitCode).toBe(0);
});

test('a terminal that vanishes without a signal still ends the session', async () => {
  const run = await start((command) => ({ args: ['-c', `trap '' HUP; ${command}; true`] }));
  run.pty.destroy();
  await run.exited;
  expect(count(run.notes(), 'exit')).toBe(1);
});

test.each([
  ['Ctrl-Z', (run) => run.pty.write('z')],
  ['SIGTSTP', (run) => process.kill(run.pid, 'SIGTSTP')],
])('%s gives the shell its prompt, and fg brings the session back', async (_, suspend) => {
  const run = await start(asGrandchild);
  run.pty.write('m');
  await run.printed(MOUSE_ON);
  for (const round of [1, 2]) {
    suspend(run);
    await run.printed('Stopped', round);
    expect(count(run.output, MOUSE_OFF + LEAVE)).toBe(round);
    run.pty.resize(90 + round, 30);
    run.pty.write('fg\n');
    await run.printed(ENTER + MOUSE_ON, round);
    await run.noted(`size ${90 + round}x30`);
    expect(count(run.notes(), 'resume')).toBe(round);
  }
  run.pty.write('q');
  await run.noted('exit');
});

test('with no shell to stop for, Ctrl-Z comes straight back', async () => {
  const run = await start();
  run.pty.write('z');
  await run.printed(ENTER + LEAVE + ENTER);
  await run.noted('resume');
});
