// A LAN game on one computer. Every address here is one that the test itself has opened.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { FIGHT, KEY } from './player.ts';

export const LOOPBACK = '127.0.0.1';

export async function openLobby(computer, args = [], options = {}) {
  const host = computer.launch(
    ['host', '--bind', LOOPBACK, '--port', '0', '--name', 'Helm', ...args],
    options,
  );
  const [, address, code] = await host.sees(/(127\.0\.0\.1:\d+)[^]*Code\W+(\w+)/);
  const joinArgs = (...more) => ['join', address, '--code', code, ...more];
  const join = (name, guestOptions) => computer.launch(joinArgs('--name', name), guestOptions);
  return { host, address, code, joinArgs, join };
}

export async function startMatch(host, guests) {
  for (const guest of guests) {
    await guest.sees('when you are ready');
    guest.type(KEY.enter);
    await guest.sees('Waiting for the host');
  }
  await host.sees('Everyone is ready');
  host.type(KEY.enter);
  for (const game of [host, ...guests]) await game.sees(FIGHT);
}

/** A screen that opens in mid-fight ignores keys until they go quiet, so this keeps pressing. */
export async function confirmUntil(game, on, wanted) {
  const presses = setInterval(() => game.screen.find(on) && game.type(KEY.enter), 700);
  await game.sees(wanted).finally(() => clearInterval(presses));
}

/** Some other program's port. */
export async function openStranger(onConnection) {
  const server = createServer(onConnection).listen(0, LOOPBACK);
  await once(server, 'listening');
  onTestFinished(() => server.close());
  return { server, port: server.address().port };
}
