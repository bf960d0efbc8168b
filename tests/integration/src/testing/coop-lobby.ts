// Sets up a co-op game between terminals on this machine, on the loopback address only.
import { KEY, pressAndWait } from './player-actions.ts';
import { LOOPBACK } from './sandbox.ts';
import { FIGHT_SCREEN } from './screen-text.ts';

/** Starts a host called Helm on a free port. The returned `join` launches a guest for its lobby. */
export async function openLobby(sandbox, args = []) {
  const host = sandbox.launch([
    'host',
    '--bind',
    LOOPBACK,
    '--port',
    '0',
    '--name',
    'Helm',
    ...args,
  ]);
  const [, address, code] = await host.waitForText(/join (127\.0\.0\.1:\d+) --code (\w+) /);
  const joinArgs = (...more) => ['join', address, '--code', code, ...more];
  const join = (name, options) => sandbox.launch(joinArgs('--name', name), options);
  return { host, address, code, joinArgs, join };
}

/** Makes each guest ready, starts the match, and waits until everyone sees the fight. */
export async function startMatch(host, guests) {
  for (const guest of guests) {
    await guest.waitForText('when you are ready');
    await pressAndWait(guest, KEY.enter, 'Waiting for the host');
  }
  await host.waitForText('Everyone is ready');
  host.type(KEY.enter);
  for (const game of [host, ...guests]) await game.waitForText(FIGHT_SCREEN);
}
