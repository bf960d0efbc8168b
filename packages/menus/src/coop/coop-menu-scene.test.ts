import { expect, test, vi } from 'vitest';
import { createCodeScene } from './code-scene.ts';
import { createCoopMenuScene } from './coop-menu-scene.ts';
import { createDisconnectedScene } from './disconnected-scene.ts';

const DOWN = { type: 'step', direction: 'down' };
const CONFIRM = { type: 'confirm' };
const BACK = { type: 'back' };
const CLEAR = { type: 'erase', reach: 'line' };
const type = (text) => ({ type: 'text', text });
const click = (region) => ({ type: 'click', region });

function open(options = {}) {
  const onRename = vi.fn();
  const scene = createCoopMenuScene({
    name: 'Red',
    address: '',
    code: '',
    error: null,
    startSearch: () => null,
    parseLink: () => null,
    onRename,
    ...options,
  });
  const send = (...ui) => scene.update({ actions: [], ui, actionKeysIdleMs: 0 });
  return { scene, send, onRename, shown: () => JSON.stringify(scene.project().screen) };
}

test('the first choice hosts, and going back leads to the title', () => {
  expect(open().send(CONFIRM)).toEqual([{ type: 'host_game' }]);
  expect(open().send(BACK)).toEqual([{ type: 'show_title' }]);
});

test.each([
  ['join', false],
  ['watch', true],
])('to %s takes an address and then a code', (entry, spectate) => {
  const { scene, send } = open();
  send(click(entry));
  expect(scene.inputMode()).toBe('text');
  expect(send(CONFIRM, type(' den:4000 '), CONFIRM, CONFIRM)).toEqual([]);
  expect(send(type('abcd'), CONFIRM)).toEqual([
    { type: 'join_game', address: 'den:4000', code: 'abcd', spectate },
  ]);
});

test('a failed join comes back with its reason, and with what was typed', () => {
  const { send, shown } = open({
    address: 'den',
    code: 'abcd',
    error: 'Wrong code',
    startWith: { role: 'join', step: 'address' },
  });
  expect(shown()).toContain('Wrong code');
  expect(send(DOWN, { type: 'erase', reach: 'character' }, type('e'), CONFIRM)).toMatchObject([
    { address: 'den', code: 'abce' },
  ]);
});

test('after a wrong code, typing edits the code and not the address', () => {
  const { send } = open({
    address: 'den',
    code: 'abcd',
    isCodeWrong: true,
    startWith: { role: 'join', step: 'address' },
  });
  expect(send(CLEAR, type('wxyz'), CONFIRM)).toMatchObject([{ address: 'den', code: 'wxyz' }]);
});

test('leaving the form keeps what was typed in it', () => {
  const { send } = open({ code: 'abcd' });
  expect(send(click('join'), type('den'), BACK, click('watch'), CONFIRM)).toMatchObject([
    { address: 'den', spectate: true },
  ]);
});

test('a name is kept on a confirm, and never empty or too long', () => {
  const { send, onRename, shown } = open();
  send(click('name'), type('dish'), BACK, CONFIRM, CLEAR, CONFIRM, type('Thirteen long'));
  expect(shown()).toContain('Too long: 12');
  send(type('Blue'), CONFIRM);
  expect(onRename.mock.calls).toEqual([['Blue']]);
  expect(shown()).toContain('Name: Blue');
});

test('a key mashed in the fight does not dismiss the Disconnected screen', () => {
  const scene = createDisconnectedScene('The host has gone.');
  const press = (actionKeysIdleMs) =>
    scene.update({ actions: [], ui: [CONFIRM], actionKeysIdleMs });
  for (let i = 0; i < 15; i++) expect(press(5000)).toEqual([]);
  expect(press(100)).toEqual([]);
  expect(press(5000)).toEqual([{ type: 'show_title' }]);
});

test('Type an address starts on the address, even if one is stored', () => {
  const search = { status: () => 'searching', games: () => [], close() {} };
  const { send } = open({ address: 'old', startSearch: () => search });
  send(click('join'), { type: 'key', key: 't' });
  expect(send(CLEAR, type('den'), CONFIRM, type('abcd'), CONFIRM)).toMatchObject([
    { address: 'den', code: 'abcd' },
  ]);
});

const LINK = 'http://den:4000/#join=WXYZ';
const parseLink = (text) => (text === LINK ? { address: 'den:4000', code: 'WXYZ' } : null);

test.each([
  ['pasted after an address', 'address', [click('Address'), type(LINK)]],
  ['typed after an address', 'address', [click('Address'), ...[...LINK].map(type)]],
  ['pasted after a code', 'address', [click('Code'), type(`${LINK} `)]],
  ['pasted as a nearby game’s code', 'code', [type(LINK)]],
])('a link that is %s replaces what was there', (_, step, commands) => {
  const startWith = { role: 'join', step, game: { name: 'Blue', address: 'den:4000' } };
  const { send } = open({ address: 'old', code: 'abcd', startWith, parseLink });
  expect(send(...commands, CONFIRM)).toMatchObject([{ address: 'den:4000', code: 'WXYZ' }]);
});

test('a browser’s Code field, which sends all of its text, takes the code from a link', () => {
  const onSubmit = vi.fn();
  createCodeScene(null, onSubmit, parseLink).update({ ui: [type(`abcd${LINK}`), CONFIRM] });
  expect(onSubmit.mock.calls).toEqual([['WXYZ']]);
});

test('a player with no name is asked for one on the way to hosting', () => {
  const { send, onRename } = open({ name: 'Player' });
  expect(send(click('host'))).toEqual([]);
  expect(send(type('Blue'), CONFIRM)).toEqual([{ type: 'host_game' }]);
  expect(onRename.mock.calls).toEqual([['Blue']]);
});

test('on the way to joining, the name may be left empty, and is asked for only once', () => {
  const { send, shown, onRename } = open({ name: 'Player' });
  send(click('join'));
  expect(shown()).toContain('Your name');
  send(CONFIRM);
  expect(shown()).toContain('Address');
  expect(send(BACK, click('host'))).toEqual([{ type: 'host_game' }]);
  expect(onRename).not.toHaveBeenCalled();
});
