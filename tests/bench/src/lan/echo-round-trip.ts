import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { IPty } from '@lydell/node-pty';
import { killAfter, spawnNodeOnPty } from '../bundled-game/game-process.ts';
import { watchScreen } from '../bundled-game/screen-watcher.ts';
import { BENCH_FOLDER } from '../paths.ts';
import { LOOPBACK, type NetworkRoute } from './network-routes.ts';

async function timePresses(echo: IPty, presses: number): Promise<number[]> {
  const waitForScreen = watchScreen(echo);
  await waitForScreen(() => true);
  const roundTripsMs: number[] = [];
  // The first press is not counted, because it runs code for the first time.
  for (let press = 0; press <= presses; press++) {
    const shownMs = waitForScreen(() => true);
    const pressedMs = performance.now();
    echo.write('k');
    roundTripsMs.push((await shownMs) - pressedMs);
  }
  return roundTripsMs.slice(1);
}

/** Times keys through a pseudo-terminal, the route and back, with no game at either end. */
export async function timeEchoRoundTripsMs(
  route: NetworkRoute,
  presses: number,
): Promise<number[]> {
  const server = createServer({ noDelay: true }, (socket) => {
    // Killing the echo program may reset the connection.
    socket.on('error', () => undefined).pipe(socket);
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  const { address, close } = await route((server.address() as AddressInfo).port);
  const echo = spawnNodeOnPty([join(BENCH_FOLDER, 'src/lan/network-echo.js'), address]);
  try {
    return await killAfter(echo, timePresses(echo, presses));
  } finally {
    close();
    server.close();
  }
}
