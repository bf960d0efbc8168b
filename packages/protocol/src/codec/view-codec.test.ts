import { createRandom, pick } from '@void-gladiator/shared';
import { describe, expect, test } from 'vitest';
import fixture from '../../fixtures/views-v1.json' with { type: 'json' };
import { applyEdit } from './apply-edit.ts';
import { amount, optional } from './field.ts';
import { steady } from './motion.ts';
import { newRow, storeRows, table, takeRows } from './table.ts';
import { randomViews } from './testing/random-views.ts';
import { createViewDecoder, createViewEncoder, quantize } from './view-codec.ts';
import { writeEdit } from './write-edit.ts';

const sent = (value) => JSON.parse(JSON.stringify(value));

function encode([first, ...rest]) {
  const encoder = createViewEncoder();
  return sent([encoder.snapshot(first), ...rest.map((view) => encoder.delta(view))]);
}

function decode([snapshot, ...deltas]) {
  const decoder = createViewDecoder();
  return [decoder.snapshot(snapshot), ...deltas.map((delta) => decoder.delta(delta))];
}

const [VIEW] = randomViews('one', 1);
const withPlayer = (changes) => ({ ...VIEW, players: [{ ...VIEW.players[0], ...changes }] });

describe('a stream of Views', () => {
  test.for(['a', 'b', 'c', 'd', 'e', 'f'])('decodes to the quantized Views (seed %s)', (seed) => {
    const views = randomViews(seed, 100);
    expect(decode(encode(views))).toStrictEqual(views.map(quantize));
  });

  test('takes a late guest at any tick, and is not disturbed by it', () => {
    const views = randomViews('late', 25);
    const encoder = createViewEncoder();
    const snapshots = [sent(encoder.snapshot(views[0]))];
    const deltas = views.slice(1).map((view) => {
      const delta = sent(encoder.delta(view));
      snapshots.push(sent(encoder.snapshot(view)));
      return delta;
    });
    expect(deltas).toEqual(encode(views).slice(1));
    snapshots.forEach((snapshot, i) =>
      expect(decode([snapshot, ...deltas.slice(i)])).toEqual(views.slice(i).map(quantize)),
    );
  });

  test('says nothing of a straight shot in flight', () => {
    const views = Array.from({ length: 40 }, (_, tick) => ({
      ...VIEW,
      tick,
      shots: [
        {
          ...VIEW.shots[0],
          x: (tick * 301) / 256,
          y: 40 - (tick * 77) / 256,
          vx: 301 / 256,
          vy: -77 / 256,
        },
      ],
    }));
    const SHOTS = 5;
    expect(
      encode(views)
        .slice(1)
        .map((delta) => delta[SHOTS]),
    ).toEqual(Array(39).fill(['']));
  });

  // Never renew this fixture: if this fails, every stored replay has changed its meaning.
  test('from version 1 keeps its meaning', () => {
    expect(decode(fixture.stream)).toEqual(fixture.views);
  });
});

describe('quantize', () => {
  function expectNear(actual, expected, key) {
    if (typeof expected === 'number') {
      const gap = actual - expected;
      const isAngle = key === 'facing' || key === 'aim';
      expect(Math.abs(isAngle ? gap - Math.round(gap) : gap), key).toBeLessThanOrEqual(1 / 32);
    } else if (typeof expected !== 'object' || expected === null) expect(actual).toBe(expected);
    else for (const each of Object.keys(expected)) expectNear(actual[each], expected[each], each);
  }

  test('keeps every field, to within a thirty-second', () => {
    for (const view of randomViews('near', 5)) expectNear(quantize(view), view, '');
  });

  test('never shows a dash or a special as ready early, nor the living as dead', () => {
    const view = quantize({
      ...withPlayer({ dashes: 0.9999, special: 0.9999 }),
      enemies: [{ ...VIEW.enemies[0], health: 0.0001 }],
    });
    expect(view.players[0].dashes).toBeLessThan(1);
    expect(view.players[0].special).toBeLessThan(1);
    expect(view.enemies[0].health).toBeGreaterThan(0);
  });

  test('clips what the format cannot hold, so that a host never sends what a guest refuses', () => {
    const wild = withPlayer({
      x: Infinity,
      y: NaN,
      specialName: '\x1b[2J'.repeat(99),
      look: 'constructor',
    });
    const [, { players }] = decode(encode([VIEW, wild]));
    expect(players[0]).toMatchObject({ x: 256, y: 0, specialName: ' [2J'.repeat(20), look: '' });
  });
});

describe('the decoder', () => {
  const PLAYERS = 3;
  const withCell = (column, value) => (snapshot) => (snapshot[PLAYERS][0][0][column] = value);

  test.for([
    ['a far position', withCell(2, 1e9), 'out of range'],
    ['a fraction', withCell(2, 0.5), 'whole number'],
    ['a look that every object has', withCell(1, 'constructor'), 'look'],
    ['an unknown stance', withCell(10, 9), 'unknown'],
    ['an escape sequence', withCell(14, '\x1b[2J'), 'unprintable'],
    ['a long text', withCell(14, 'x'.repeat(81)), 'over 80'],
    [
      'five players',
      (snapshot) => (snapshot[PLAYERS] = Array(5).fill(snapshot[PLAYERS][0])),
      'more than 4',
    ],
    ['no HUD', (snapshot) => (snapshot[2] = []), 'HUD'],
  ])('refuses %s', ([, spoil, message]) => {
    const [snapshot] = encode([VIEW]);
    spoil(snapshot);
    expect(() => decode([snapshot])).toThrow(message);
  });

  test('refuses a delta before a snapshot', () => {
    expect(() => createViewDecoder().delta(encode([VIEW, VIEW])[1])).toThrow('before any snapshot');
  });

  test('gives a sound View or its own error for any spoilt delta, and then carries on', () => {
    const random = createRandom('spoil');
    const JUNK = [
      null,
      -1,
      0,
      7,
      0.5,
      1e99,
      '',
      'Zz',
      '999999A',
      '\x9b',
      [],
      [[]],
      [0, 0],
      {},
      true,
    ];
    const placesIn = (list) =>
      list.flatMap((each, i) => [[list, i], ...(Array.isArray(each) ? placesIn(each) : [])]);
    let refusals = 0;
    for (let round = 0; round < 200; round++) {
      const views = randomViews(`spoil ${round}`, 2);
      const [snapshot, delta] = encode(views);
      const spoilt = sent(delta);
      const [list, i] = pick(random, placesIn(spoilt));
      list[i] = pick(random, JUNK);
      const decoder = createViewDecoder();
      decoder.snapshot(snapshot);
      let view;
      try {
        view = decoder.delta(spoilt);
      } catch (error) {
        expect(error.message).toMatch(/^The View is damaged: /);
        expect(decoder.delta(delta)).toEqual(quantize(views[1]));
        refusals++;
        continue;
      }
      expect(quantize(view)).toEqual(view);
    }
    expect(refusals).toBeGreaterThan(100);
  });
});

describe('a table that gains an optional field', () => {
  const fields = { id: amount(0, 9), x: amount(0, 99) };
  const older = table(9, fields, { x: steady });
  const newer = table(9, { ...fields, team: optional(amount(0, 9)) }, { x: steady });
  const before = [
    { id: 1, x: 5, team: 1 },
    { id: 2, x: 7 },
  ];
  const after = [
    { id: 1, x: 6, team: 2 },
    { id: 2, x: 50, team: 3 },
  ];

  function carry(writer, reader) {
    const rows = writer.store(before).map((cells) => newRow(writer, cells));
    const { edit } = writeEdit(writer, rows, writer.store(after));
    return reader.load(applyEdit(reader, takeRows(reader, sent(storeRows(rows))), sent(edit)));
  }

  test('carries it', () => expect(carry(newer, newer)).toStrictEqual(after));

  test.for([
    ['reads older streams', older, newer],
    ['is read by older releases', newer, older],
  ])('%s without it', ([, writer, reader]) => {
    expect(carry(writer, reader)).toStrictEqual([
      { id: 1, x: 6 },
      { id: 2, x: 50 },
    ]);
  });
});
