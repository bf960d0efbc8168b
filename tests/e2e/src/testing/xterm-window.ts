// Runs a command in a real xterm, on an X server of its own, and takes pictures of it.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

const run = promisify(execFile);

/** Large enough for 80×24 in the font sizes that the tests use. */
const SCREEN = '1000x600x24';
const TAKE_PICTURE = 'xwd -silent -root | xwdtopnm -quiet | pamdepth -quiet 255 | pnmtopng > "$0"';

async function stop(child) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  await once(child, 'exit');
}

async function startXServer() {
  // With `-displayfd`, the server picks a free display, and writes its number when it is ready.
  const args = ['-displayfd', '1', '-screen', '0', SCREEN, '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  await once(server, 'spawn');
  const [number] = await once(server.stdout, 'data');
  return { server, display: `:${Number(number)}` };
}

/** `resources` are xterm's, such as `{ background: 'white' }`. The window is at the top left. */
export async function openXterm(command, { resources, env }) {
  const { server, display } = await startXServer();
  const options = { env: { ...env, DISPLAY: display } };
  const settings = Object.entries({ faceName: 'DejaVu Sans Mono', ...resources }).flatMap(
    ([name, value]) => ['-xrm', `XTerm*${name}: ${value}`],
  );
  // With `-hold`, a picture shows the message of a command that has failed.
  const args = ['-hold', '-geometry', '80x24+0+0', '-tn', env.TERM, ...settings, '-e', ...command];
  const xterm = spawn('xterm', args, { ...options, stdio: 'ignore' });

  return {
    /** Writes the screen to a PNG file. */
    takePicture: (file) => run('sh', ['-c', TAKE_PICTURE, file], options),
    async close() {
      await stop(xterm);
      await stop(server);
    },
  };
}
