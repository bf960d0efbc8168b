import { encode } from 'uqr';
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

const anAddress = (host, interfaceName = 'en0', kind = 'lan') => ({
  address: `${host}:4000`,
  pageUrl: `http://${host}:4000/`,
  interfaceName,
  kind,
});

const hostLobby = (...guests) => hostLobbyWith({}, guests);

function hostLobbyWith(joinInfo, guests = []) {
  const session = { lobby: () => lobbyOf(...guests), choose: vi.fn() };
  const usual = { addresses: [anAddress('den')], code: 'ABCD', pageState: () => 'ready' };
  const scene = createHostLobbyScene(session, { ...usual, ...joinInfo });
  const invitation = () => scene.project().screen.blocks[0];
  const ways = () => invitation().ways.map(({ text }) => text);
  return { ...drive(scene, session.choose), invitation, ways };
}

function guestLobby(state) {
  const session = { state: () => state, choose: vi.fn() };
  return drive(createGuestLobbyScene(session), session.choose);
}

test('the host sees the URL, the command, the code, each player and the spectators', () => {
  const { ways, shown } = hostLobby(seat('Blue', true));
  expect(ways()).toEqual([
    'http://den:4000/#join=ABCD',
    'void-gladiator join den:4000 --code ABCD',
  ]);
  expect(shown()).toMatch(/Code ABCD.*en0.*Red.*Blue.*Ready.*2 watching/);
  expect(shown()).not.toMatch(/Other address|1 of 1|phone/);
});

test('a key goes through every address, each with its interface and its own QR code', () => {
  const addresses = [anAddress('10.0.0.7'), anAddress('10.8.0.2', 'wg0', 'vpn')];
  const { send, shown, ways, invitation } = hostLobbyWith({ addresses });
  const notes = ['Address 1 of 2 · en0', 'Address 2 of 2 · wg0 · VPN'];
  for (const index of [0, 1, 0]) {
    const url = `${addresses[index].pageUrl}#join=ABCD`;
    expect(ways()[0]).toBe(url);
    expect(shown()).toContain(notes[index]);
    expect(invitation().qrCode).toEqual(encode(url, { boostEcc: true, border: 0 }).data);
    send({ type: 'key', key: 'o' });
  }
});

test.each(['loopback', 'link_local'])(
  'the host is told that a %s address is not for a phone',
  (kind) => {
    expect(hostLobbyWith({ addresses: [anAddress('den', 'en0', kind)] }).shown()).toContain(
      'phone',
    );
  },
);

test('the URL and its QR code are offered while there is a page, or soon will be', () => {
  let state;
  const { shown, ways, invitation } = hostLobbyWith({ pageState: () => state });
  const offers = ['building', 'ready', 'failed', 'off'].map((next) => {
    state = next;
    const [note = ''] = /Building the page|No page/.exec(shown()) ?? [];
    return [ways().map((text) => text.slice(0, 4)), invitation().qrCode !== null, note];
  });
  expect(offers).toEqual([
    [['http', 'void'], true, 'Building the page'],
    [['http', 'void'], true, ''],
    [['void'], false, 'No page'],
    [['void'], false, ''],
  ]);
});

test('a chosen code and an IPv6 address are escaped for the URL, and quoted for a shell', () => {
  expect(hostLobbyWith({ addresses: [anAddress('[fd00::1]')], code: "É+$'&" }).ways()).toEqual([
    "http://[fd00::1]:4000/#join=%C3%89%2B%24'%26",
    String.raw`void-gladiator join '[fd00::1]:4000' --code 'É+$'\''&'`,
  ]);
});

test('a host with no address is told so', () => {
  expect(hostLobbyWith({ addresses: [] }).shown()).toContain('This computer has no address');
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

test.each([
  ['guests', [seat('Blue')]],
  ['only spectators', []],
])('a lobby with %s in it closes only when asked twice', (_, guests) => {
  const { send } = hostLobby(...guests);
  expect(send(CANCEL)).toEqual([]);
  expect(send(CANCEL)).toEqual([{ type: 'show_title' }]);
});

test('a guest’s choices build on each other before the host has answered', () => {
  const { send, choose } = guestLobby({ stage: 'lobby', lobby: lobbyOf(seat('Blue')), seat: 1 });
  send(step('right'), CONFIRM, CONFIRM);
  const entrant = { name: 'Blue', gladiator: 'murmillo' };
  expect(choose.mock.calls).toEqual([false, true, false].map((ready) => [entrant, ready]));
});

test('a guest’s seat shows their choice before the host has answered', () => {
  const { send, shown } = guestLobby({ stage: 'lobby', lobby: lobbyOf(seat('Blue')), seat: 1 });
  send(step('right'));
  expect(shown()).toContain('"name":"Blue","gladiator":"Murmillo"');
});

test('a spectator has nothing to choose', () => {
  const { send, choose, shown } = guestLobby({ stage: 'lobby', lobby: lobbyOf(), seat: null });
  send(step('right'), CONFIRM);
  expect(choose).not.toHaveBeenCalled();
  expect(shown()).toContain('You are watching');
});

test('a gladiator that this release lacks is shown as unknown', () => {
  const lobby = lobbyOf({ ...seat('Blue'), gladiator: 'constructor' });
  const shown = guestLobby({ stage: 'lobby', lobby, seat: 1 }).shown();
  expect(shown).toContain('Unknown');
  expect(shown).not.toContain('constructor');
});

test('joining can be cancelled', () => {
  expect(guestLobby({ stage: 'joining' }).send(CANCEL)).toEqual([{ type: 'show_title' }]);
});
