import { expect, test, vi } from 'vitest';
import { createGuestLobbyScene } from './guest-lobby-scene.ts';
import { createHostLobbyScene } from './host-lobby-scene.ts';

const CONFIRM = { type: 'confirm' };
const CANCEL = { type: 'cancel' };
const step = (direction) => ({ type: 'step', direction });
const seat = (name, ready = false) => ({ name, gladiator: 'secutor', ready, present: true });
const lobbyOf = (...guests) => ({
  difficulty: 'gladiator',
  seats: [seat('Red'), ...guests],
  spectators: 2,
});

const drive = (scene, choose) => ({
  choose,
  send: (...ui) => scene.update({ actions: [], ui, actionKeysIdleMs: 0 }),
  shown: () => JSON.stringify(scene.project().screen),
});

const hostLobby = (...guests) =>
  hostLobbyAt([{ address: 'den:4000', interfaceName: 'en0', kind: 'lan' }], guests);

function hostLobbyAt(addresses, guests = []) {
  const session = { lobby: () => lobbyOf(...guests), choose: vi.fn() };
  const invitation = { addresses, code: 'ABCD' };
  return drive(createHostLobbyScene(session, invitation), session.choose);
}

function guestLobby(state) {
  const session = { state: () => state, choose: vi.fn() };
  return drive(createGuestLobbyScene(session), session.choose);
}

test('the host sees the invitation, each player and the spectators', () => {
  expect(hostLobby(seat('Blue', true)).shown()).toMatch(
    /den:4000 \(en0\).*ABCD.*Red.*Blue.*Ready.*2 watching/,
  );
});

test('the host can page through every address, each with its interface', () => {
  const addresses = [1, 2, 3, 4, 5, 6, 7].map((number) => ({
    address: `10.0.0.${number}`,
    interfaceName: `net${number}`,
    kind: number === 1 ? 'lan' : 'virtual',
  }));
  const { send, shown } = hostLobbyAt(addresses);
  expect(shown()).toMatch(/Address 10.0.0.1 \(net1\).*or 10.0.0.2 \(net2, virtual\).*Page 1 of 3/);
  send(step('down'), step('down'));
  const pages = [1, 2, 3, 4].map(() => {
    const listed = shown().match(/net\d/g).join(' ');
    send(step('right'));
    return listed;
  });
  expect(pages).toEqual(['net1 net2 net3', 'net4 net5 net6', 'net7', 'net1 net2 net3']);
});

test('the host starts once there are guests and all are ready, and is told who is not', () => {
  expect(hostLobby().send(CONFIRM)).toEqual([]);
  const waiting = hostLobby(seat('Blue', true), seat('Green'));
  expect(waiting.send(CONFIRM)).toEqual([]);
  expect(waiting.shown()).toContain('Not ready: Green"');
  expect(hostLobby(seat('Blue', true)).send(CONFIRM)).toEqual([{ type: 'start_match' }]);
});

test('the host chooses a gladiator and the difficulty', () => {
  const { send, choose } = hostLobby();
  send(step('right'), step('down'), step('left'));
  expect(choose.mock.calls).toEqual([
    [{ name: 'Red', gladiator: 'murmillo' }, 'gladiator'],
    [{ name: 'Red', gladiator: 'secutor' }, 'recruit'],
  ]);
});

test('a lobby with guests in it closes only when asked twice', () => {
  const { send } = hostLobby(seat('Blue'));
  expect(send(CANCEL)).toEqual([]);
  expect(send(CANCEL)).toEqual([{ type: 'show_title' }]);
});

test('a guest’s choices build on each other before the host has answered', () => {
  const { send, choose } = guestLobby({ stage: 'lobby', lobby: lobbyOf(seat('Blue')), seat: 1 });
  send(step('right'), CONFIRM, CONFIRM);
  const entrant = { name: 'Blue', gladiator: 'murmillo' };
  expect(choose.mock.calls).toEqual([false, true, false].map((ready) => [entrant, ready]));
});

test('a spectator has nothing to choose', () => {
  const { send, choose, shown } = guestLobby({ stage: 'lobby', lobby: lobbyOf(), seat: null });
  send(step('right'), CONFIRM);
  expect(choose).not.toHaveBeenCalled();
  expect(shown()).toContain('You are watching');
});

test('a gladiator that this release lacks is shown as unknown', () => {
  const lobby = lobbyOf({ ...seat('Blue'), gladiator: 'constructor' });
  expect(guestLobby({ stage: 'lobby', lobby, seat: 1 }).shown()).toContain('Unknown');
});

test('joining can be cancelled', () => {
  expect(guestLobby({ stage: 'joining' }).send(CANCEL)).toEqual([{ type: 'show_title' }]);
});
