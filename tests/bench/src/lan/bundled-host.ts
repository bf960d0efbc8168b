import type { IPty } from '@lydell/node-pty';
import { killAfter, spawnNodeOnPty } from '../bundled-game/game-process.ts';
import { watchScreen } from '../bundled-game/screen-watcher.ts';
import { JOIN_CODE, LOOPBACK } from './network-routes.ts';

/** The bundled game on a pseudo-terminal, in its lobby. */
export interface BundledHost {
  terminal: IPty;
  port: number;
  /** Waits until the guests are ready, and starts the match. */
  startMatch(): Promise<void>;
}

async function waitForLobby(terminal: IPty): Promise<BundledHost> {
  const waitForScreen = watchScreen(terminal);
  let port = 0;
  await waitForScreen((screen) => (port = Number(/127\.0\.0\.1:(\d+)/.exec(screen)?.[1])) > 0);
  async function startMatch(): Promise<void> {
    await waitForScreen((screen) => screen.includes('Everyone is ready'));
    terminal.write('\r');
  }
  return { terminal, port, startMatch };
}

/** Hosts on loopback until `work` has finished. */
export function withBundledHost<Result>(
  bundle: string,
  work: (host: BundledHost) => Promise<Result>,
): Promise<Result> {
  const listenFlags = ['--bind', LOOPBACK, '--port', '0', '--code', JOIN_CODE];
  const terminal = spawnNodeOnPty([bundle, 'host', ...listenFlags, '--seed', 'bench']);
  return killAfter(terminal, waitForLobby(terminal).then(work));
}
