import { createProofScene } from '../proof/proof-scene.ts';
import { buildPack, drivePlayer } from './proof-player.ts';

export const PAD_PIXELS = Array(8).fill('#+-..-+#');

const entries = (kind, names) =>
  Object.entries(names).map(([character, name]) => [character, { [kind]: name }]);

const property = (color, explanation, effects) => ({ color, explanation, ...effects });

const FIELDS = {
  rules: 2,
  color: '#000040',
  nouns: {
    pad: { glyph: 'O', color: 'magenta', pixels: PAD_PIXELS, sound: 'bell' },
    belt: { glyph: '=', color: 'yellow' },
  },
  properties: {
    slip: property('#102030', 'Slide {dash} on.', {
      onEnter: { do: 'move', who: 'other', direction: 'onward' },
    }),
    warp: property('red', 'Jump.', { onEnter: { do: 'teleport', who: 'other' } }),
    ride: property('blue', 'Carry.', {
      onContact: { do: 'move', who: 'other', direction: 'facing' },
    }),
    eat: property('green', 'Destroy.', { onEnter: { do: 'destroy', who: 'other' } }),
  },
  legend: Object.fromEntries([
    ...entries('thing', { h: 'hero', r: 'rock', i: 'ice', a: 'water', o: 'pad', b: 'belt' }),
    ...entries('word', { H: 'hero', R: 'rock', I: 'ice', A: 'water', O: 'pad', B: 'belt' }),
    ...entries('word', { '=': 'is', '!': 'not', '+': 'has', T: 'text', '(': 'open', ')': 'shut' }),
    ...entries('word', { Y: 'you', P: 'push', S: 'stop', M: 'move', '~': 'sink' }),
    ...entries('word', { 1: 'slip', 2: 'warp', 3: 'ride', 4: 'eat' }),
  ]),
};

/** A pack with nouns and properties of its own, and one level. Short rows are filled out. */
export function buildCustomPack(rows, fields = {}) {
  const width = Math.max(...rows.map(({ length }) => length));
  const level = { rows: rows.map((row) => row.padEnd(width, '.')) };
  return buildPack('custom', [level], { ...FIELDS, ...fields });
}

export function playCustomLevel(rows, fields) {
  const pack = buildCustomPack(rows, fields);
  const options = { pack, level: pack.levels[0], parentName: 'Index', nowMs: () => 0 };
  const player = drivePlayer(createProofScene(options));
  return {
    ...player,
    /** The first tile of a thing, in small letters, or of a word, in capitals. */
    find: (name) => player.board().tiles.find(({ tile }) => (tile.name ?? tile.text) === name),
    sidePart: (type) => player.board().side.find((part) => part.type === type),
  };
}
