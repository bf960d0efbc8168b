import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_BINDINGS, DEFAULT_SETTINGS } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';
import { createTempFolder, openTempStore } from '../testing/temp-store.ts';

const V1 = readFileSync(new URL('../../fixtures/v1/settings.json', import.meta.url), 'utf8');
const LATER_DEFAULTS = {
  unlockAll: false,
  graphics: 'auto',
  sound: 'auto',
  effectsVolume: 100,
  musicVolume: 100,
};
const { version, ...V1_SETTINGS } = { ...LATER_DEFAULTS, ...JSON.parse(V1) };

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
  ['with comments', `// mine\n${V1.replace('70,', '70, /* slow */ // "gameSpeed": 50')}`],
  ['with trailing commas', V1.replaceAll('"]', '",]').replace(/\]\n {2}\}/, '],},')],
  ['with blank lines', V1.replaceAll('\n', '\n\n')],
  ['in capitals', V1.replace(/"[^"]*"/g, (word) => word.toUpperCase())],
  ['with no version', V1.replace('"version": 1,', '')],
  ['with a single key outside a list', V1.replace('["tab"]', '"Tab"')],
  [
    'as the screen spells it',
    V1.replace('"autoFire": false', '"Auto-fire": "Off"')
      .replace('"arrows"', '"Arrow keys"')
      .replace('"bindings"', '"Keys"')
      .replace(/"(up|left|down|right)"/g, '"Move $1"')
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
  save({ glide: true, bindings: { ...DEFAULT_BINDINGS, stop: ['c'] } });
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
  [{ special: '\n' }, 'special cannot be on "\\n"'],
  [{ '\u202edash\u200b': 'l' }, '"\\u202edash\\u200b" is not a known name'],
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
  const bindings = { ...settings.bindings, up: ['space', 'z'], fire: ['w'] };
  save({ bindings });
  expect(reopened().bindings).toEqual(bindings);
});

test.each([
  ['{\n  "mouse": true\n  "glide": true\n}', 'line 3, column 3: expected a comma'],
  [`{ "mouse": ${'['.repeat(10_000)}${']'.repeat(10_000)} }`, 'nested more than 64 deep'],
  ['[]', 'one JSON object'],
  [Buffer.from('\uFEFF{}', 'utf16le'), 'saved as UTF-8'],
  ['{ "version": 2 }', 'newer release'],
])('a file that cannot be read (%#) is explained, and never overwritten', (text, cause) => {
  const { file, settings, notices, save } = openSettings(text);
  save({ glide: true });
  expect(settings).toEqual(DEFAULT_SETTINGS);
  expect(notices).toEqual([expect.stringContaining(cause)]);
  expect(readFileSync(file)).toEqual(Buffer.from(text));
});

test('each mistake is given with its line, and a repeated key is named', () => {
  const { settings, notices } = openSettings(`{
    "glide": false,
    "bindings": {
      "dash": "l",
      "up": "j",
      "dash": "m"
    },
    "gameSpeed": 5,
    "glide": true,
    "mose": true
  }`);
  expect(settings).toMatchObject({ glide: true, bindings: { dash: ['m'] } });
  expect(notices).toEqual([
    expect.stringContaining('line 5: in bindings, up cannot share "j"'),
    expect.stringContaining('line 6: in bindings, dash is given twice'),
    expect.stringContaining('line 8: gameSpeed cannot be 5'),
    expect.stringContaining('line 9: glide is given twice'),
    expect.stringContaining('line 10: "mose" is not a known name'),
  ]);
});

const COMMENTED = `// My settings
{
  "version": 1,
  "Game speed": /* was 100 */ 80, // easier
  "bindings": {
    "dash": [
      "l", // ring finger
      "f"
    ] // not K
  },
  "mouse": true // for the trackpad
  // "glide": true
}
`;

const COMMENTED_AFTER_CHANGE = `// My settings
{
  "version": 1,
  "Game speed": /* was 100 */ 60, // easier
  "bindings": {
    // ring finger
    "dash": ["m", "f"], // not K
    "stop": ["c"]
  },
  "mouse": true, // for the trackpad
  // "glide": true
  "motion": "reduced"
}
`;

test.each([
  ['as typed', (text) => text],
  ['with CRLF and a byte order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['with tabs', (text) => text.replaceAll('  ', '\t')],
  [
    'with trailing commas',
    (text) => text.replace(/(\]|"mouse": true|"reduced")( \/\/|\n\s*\})/g, '$1,$2'),
  ],
])('a change keeps the comments and layout of a file %s', (_, restyle) => {
  const { file, settings, save } = openSettings(restyle(COMMENTED));
  const bindings = { ...settings.bindings, dash: ['m', 'f'], stop: ['c'] };
  save({ gameSpeed: 60, motion: 'reduced', bindings });
  const expected = restyle(COMMENTED_AFTER_CHANGE);
  expect(readFileSync(file, 'utf8')).toBe(expected);
});

test.each([
  COMMENTED,
  '// nothing yet',
  '{ // nothing yet\n}',
  '{ "mouse": true /* , */ }',
  '{ "mouse": true // }\n, }',
  '{"glide": true, /* again */ "glide": true, "Glide": true}',
  '{ "bindings": [ // wrong\n "wasd" ] }',
  '{ "bindings": { "dash": "l" }, // again\n "bindings": { /* none */ } }',
])('changing everything, and resetting it, keeps every comment (%#)', (text) => {
  const comments = (each) => each.match(/\/\/.*|\/\*.*?\*\//g);
  const { file, save, reopened } = openSettings(text);
  save(V1_SETTINGS);
  expect(reopened()).toEqual(V1_SETTINGS);
  const changed = openSettings(readFileSync(file));
  changed.save(DEFAULT_SETTINGS);
  expect(changed.reopened()).toEqual(DEFAULT_SETTINGS);
  expect(comments(readFileSync(changed.file, 'utf8'))).toEqual(comments(text));
});

test('a tab character is the Tab key, and a space is Space', () => {
  const { settings, notices } = openSettings({ bindings: { dash: '\t', fire: 'b', stop: ' ' } });
  expect(settings.bindings).toMatchObject({ dash: ['tab'], stop: ['space'] });
  expect(notices).toEqual([]);
});

test("saving changes a field that has the screen's name, and adds no second one", () => {
  const { save, stored } = openSettings({ 'Arrow keys': 'Move', Keys: { 'Move up': 'i' } });
  save({ arrows: 'aim', bindings: { ...DEFAULT_BINDINGS, up: ['o'] } });
  expect(stored()).toEqual({ version, 'Arrow keys': 'aim', Keys: { 'Move up': ['o'] } });
});

test.each([
  ['On', 'on'],
  [true, 'on'],
  ['off', 'off'],
  [false, 'off'],
])('sound written as %j is %s', (written, sound) => {
  const { settings, notices } = openSettings({ sound: written, 'Music volume': '0%' });
  expect(settings).toMatchObject({ sound, musicVolume: 0 });
  expect(notices).toEqual([]);
});
