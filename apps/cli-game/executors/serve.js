// Nx's own executors run a program on a nested terminal that never sees a resize, or on a pipe.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../src/main.ts', import.meta.url));
const CTRL_C = 130;

export default async function serve({ __unparsed__: args }) {
  const game = spawn(process.execPath, ['--import', 'tsx', MAIN, ...args], { stdio: 'inherit' });
  const [exitCode] = await once(game, 'exit');
  return { success: exitCode === 0 || exitCode === CTRL_C };
}
