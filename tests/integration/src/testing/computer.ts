import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from 'vitest';
import { openTerminal } from './terminal.ts';
import { PLAYER_ENV, ROOT, runPiped } from './workspace.ts';

const scratchFolder = () => mkdtempSync(join(tmpdir(), 'void-gladiator-'));
const preloadUrl = (name) => new URL(`preloads/${name}.js`, import.meta.url).href;

/** A player's computer: the built game, an empty data folder, and any number of terminals. */
function createComputer(bundle) {
  const scratch = scratchFolder();
  const home = join(scratch, 'home');
  const terminals = [];
  const ended = new AbortController();
  const envWith = (env) => ({ ...PLAYER_ENV, VOID_GLADIATOR_HOME: home, ...env });

  /** `preload` names a file in `preloads/`, which Node runs before the game. */
  function gameCommand(args = [], { preload } = {}) {
    const imports = preload ? ['--import', preloadUrl(preload)] : [];
    return [process.execPath, ...imports, bundle, ...args];
  }

  /** Runs any command in a new terminal. Options: `columns`, `rows`, `env`. */
  function open(command, options = {}) {
    const terminal = openTerminal(command, { cwd: ROOT, ...options, env: envWith(options.env) });
    terminals.push(terminal);
    return terminal;
  }

  /** Runs the game with no terminal. */
  const pipe = (args) => runPiped(gameCommand(args), { env: envWith(), signal: ended.signal });

  return {
    scratch,
    home,
    gameCommand,
    open,
    pipe,
    /** Runs the game in a new terminal, with the options of `gameCommand` and `open`. */
    launch: (args, options) => open(gameCommand(args, options), options),
    scores: async () => JSON.parse((await pipe(['scores', '--json'])).stdout),
    async shutDown() {
      ended.abort();
      await Promise.all(terminals.map((terminal) => terminal.close()));
      rmSync(scratch, { recursive: true });
    },
  };
}

/** Vitest's `test`, with a `computer` for each test. However it ends, no process is left. */
export const test = base.extend({
  bundle: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from the pattern.
    async ({}, use) => {
      const folder = scratchFolder();
      const bundle = join(folder, 'void-gladiator.mjs');
      const build = await runPiped([process.execPath, 'apps/cli-game/bundle.js', bundle]);
      expect(build.exitCode, build.stderr).toBe(0);
      await use(bundle);
      rmSync(folder, { recursive: true });
    },
    { scope: 'file' },
  ],
  async computer({ bundle }, use) {
    const computer = createComputer(bundle);
    await use(computer);
    await computer.shutDown();
  },
});
