import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, inject } from 'vitest';
import { openPseudoTerminal } from './pseudo-terminal.ts';
import { PLAYER_ENV, ROOT, runPiped } from './workspace.ts';

export const LOOPBACK = '127.0.0.1';

/** A sandbox runs the bundled game with its own empty data folder, in any number of terminals. */
function createSandbox(bundle) {
  const tempFolder = mkdtempSync(join(tmpdir(), 'void-gladiator-'));
  const dataFolder = join(tempFolder, 'data');
  const terminals = [];
  const servers = [];
  const pipedRuns = new AbortController();
  const envWith = (env) => ({ ...PLAYER_ENV, VOID_GLADIATOR_HOME: dataFolder, ...env });

  /** Returns the command that starts the game. `preload` is the URL of a script to run first. */
  function gameCommand(args = [], { preload } = {}) {
    const imports = preload ? ['--import', preload.href] : [];
    return [process.execPath, ...imports, bundle, ...args];
  }

  /** Runs any command in a new terminal. The options are `columns`, `rows`, `cwd` and `env`. */
  function openTerminal(command, options = {}) {
    const env = envWith(options.env);
    const terminal = openPseudoTerminal(command, { cwd: ROOT, ...options, env });
    terminals.push(terminal);
    return terminal;
  }

  const runGamePiped = (args, { command = gameCommand(), env } = {}) =>
    runPiped([...command, ...args], { env: envWith(env), signal: pipedRuns.signal });

  return {
    tempFolder,
    /** The game's data folder, which does not exist until something is stored. */
    dataFolder,
    gameCommand,
    openTerminal,
    /** Runs the game in a new terminal, with the options of `gameCommand` and `openTerminal`. */
    launch: (args, options) => openTerminal(gameCommand(args, options), options),
    /** Runs the game with no terminal, and returns its exit code and output. The options are `command` and `env`. */
    runPiped: runGamePiped,
    readScores: async () => JSON.parse((await runGamePiped(['scores', '--json'])).stdout),
    /** Starts a TCP server on the loopback address, to stand in for some other program. */
    async listenOnFreePort(onConnection) {
      const server = createServer(onConnection).listen(0, LOOPBACK);
      servers.push(server);
      await once(server, 'listening');
      return { server, port: server.address().port };
    },
    async dispose() {
      pipedRuns.abort();
      for (const server of servers) server.close();
      await Promise.all(terminals.map((terminal) => terminal.close()));
      // A game that was started from a shell may still be saving as its terminal closes.
      await rm(tempFolder, { recursive: true, maxRetries: 5 });
    },
  };
}

/** Vitest's `test`, with a new `sandbox` for each test. Its processes end when the test ends. */
export const test = base.extend({
  async sandbox({}, use) {
    const sandbox = createSandbox(inject('bundle'));
    await use(sandbox);
    await sandbox.dispose();
  },
});
