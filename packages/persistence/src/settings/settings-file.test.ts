import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_BINDINGS, DEFAULT_SETTINGS } from '@void-gladiator/protocol';
import { rebind } from '@void-gladiator/input';
import { expect, test } from 'vitest';
import { createTempFolder, openTempStore } from '../testing/temp-store.ts';

const V1 = readFileSync(new URL('../../fixtures/v1/settings.json', import.meta.url), 'utf8');
const { version, ...V1_SETTINGS } = JSON.parse(V1);

function openSettings(content) {
  const folder = createTempFolder();
  const file = join(folder, 'settings.json');
  const isText = typeof content === 'string' || Buffer.isBuffer(content);
  writeFileSync(file, isText ? content : JSON.stringify(content));
  const { store, notices } = openTempStore(folder);
  const settings = store.settings.load();
  return {
    file,
    settings,
    notices,
    save: (changes) => store.settings.save(settings, { ...settings, ...changes }),
    stored: () => JSON.parse(readFileSync(file, 'utf8')),
    reopened: () => openTempStore(folder).store.settings.load(),
  };
}

test.each([
  ['as written', V1],
  ['with a byte order mark and CRLF', `\uFEFF${V1.replaceAll('\n', '\r\n')}`],
  ['with blank lines', V1.replaceAll('\n', '\n\n')],
  ['in capitals', V1.replace(/"[^"]*"/g, (word) => word.toUpperCase())],
  ['with no version', V1.replace('"version": 1,', '')],
  ['with a single key outside a list', V1.replace('["tab"]', '"Tab"')],
  [
    'as the screen spells it',
    V1.replace('"autoFire": false', '"Auto-fire": "Off"')
      .replace('70', '"70%"')
      .replace('colorblind', 'Colour-blind')
      .replace('"colors": "256"', '"Colours": 256'),
  ],
])('version 1 opens %s', (_, text) => {
  expect(openSettings(text)).toMatchObject({ settings: V1_SETTINGS, notices: [] });
});

test('an empty file gives the defaults', () => {
  expect(openSettings('\n')).toMatchObject({ settings: DEFAULT_SETTINGS, notices: [] });
});

test('the first change writes out every setting', () => {
  const { folder, store } = openTempStore();
  store.settings.save(DEFAULT_SETTINGS, { ...DEFAULT_SETTINGS, glide: true });
  const stored = JSON.parse(readFileSync(join(folder, 'settings.json'), 'utf8'));
  expect(stored).toEqual({ version, ...DEFAULT_SETTINGS, glide: true });
});

test.each([5, -50, 'fast', null, [50], {}])(
  'a game speed of %j resets only that setting',
  (bad) => {
    const { settings, notices } = openSettings({ ...V1_SETTINGS, gameSpeed: bad });
    expect(settings).toEqual({ ...V1_SETTINGS, gameSpeed: 100 });
    expect(notices).toEqual([
      expect.stringContaining(`gameSpeed cannot be ${JSON.stringify(bad)}`),
    ]);
  },
);

test('saving keeps bad values, unknown names, spellings and edits made meanwhile', () => {
  const typed = { GameSpeed: 5, mose: true, Glide: false, bindings: { Dash: 'shift', jump: 'u' } };
  const { file, notices, save, stored } = openSettings(typed);
  expect(notices).toHaveLength(4);
  writeFileSync(file, JSON.stringify({ ...typed, motion: 'reduced' }));
  save({ glide: true, bindings: rebind(DEFAULT_BINDINGS, 'stop', 'c') });
  expect(stored()).toEqual({
    ...typed,
    version,
    motion: 'reduced',
    Glide: true,
    bindings: { ...typed.bindings, stop: ['c'] },
  });
});

test.each([
  [{ dash: 'enter' }, 'kept for the menus'],
  [{ quit: 'Down' }, 'kept for the menus'],
  [{ special: [] }, 'special needs 1 to 4 keys'],
  [{ special: '\x1b[2J' }, 'special cannot be on "\\u001b[2J"'],
  [{ up: 'j' }, 'up cannot share "j" with special'],
  [{ quit: 'j' }, 'quit cannot share "j" with special'],
  [{ dash: ['k', 'f', 'w'] }, 'dash cannot have the spare key "w"'],
  ['wasd', 'bindings cannot be "wasd"'],
])('the bindings %j are refused with a reason', (bindings, reason) => {
  const { settings, notices } = openSettings({ mouse: true, bindings });
  expect(settings).toEqual({ ...DEFAULT_SETTINGS, mouse: true });
  expect(notices).toEqual([expect.stringContaining(reason)]);
});

test('two keys can trade places, and a main key may be taken from the spares', () => {
  const { settings, notices } = openSettings({ bindings: { dash: 'j', special: 'k', stop: 'z' } });
  expect(settings.bindings).toMatchObject({ dash: ['j'], special: ['k'], stop: ['z'], up: ['w'] });
  expect(notices).toEqual([]);
});

test('a key chosen in the game is not overridden by a rejected binding in the file', () => {
  const { settings, save, reopened } = openSettings({ bindings: { dash: 'w' } });
  const bindings = rebind(settings.bindings, 'fire', 'w');
  save({ bindings });
  expect(reopened().bindings).toEqual(bindings);
});

test.each([
  ['{ "mouse": true, }', 'JSON'],
  ['[]', 'one JSON object'],
  [Buffer.from('\uFEFF{}', 'utf16le'), 'utf-8'],
  ['{ "version": 2 }', 'newer release'],
])('a file that cannot be read (%#) is explained, and never overwritten', (text, cause) => {
  const { file, settings, notices, save } = openSettings(text);
  save({ glide: true });
  expect(settings).toEqual(DEFAULT_SETTINGS);
  expect(notices).toEqual([expect.stringContaining(cause)]);
  expect(readFileSync(file)).toEqual(Buffer.from(text));
});
