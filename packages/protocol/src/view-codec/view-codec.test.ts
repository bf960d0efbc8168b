import { createRandom, pickRandom } from '@void-gladiator/shared';
import { describe, expect, test } from 'vitest';
import fixture from '../../fixtures/views-v1.json' with { type: 'json' };
import { decodeTableDelta } from './decode-table-delta.ts';
import { fixedPointCodec, optionalCodec } from './field-codecs.ts';
import { CONSTANT_RATE_PREDICTOR } from './predictors.ts';
import {
  createRow,
  encodeSnapshotRows,
  createEntityTableCodec,
  decodeSnapshotRows,
} from './entity-table.ts';
import { randomViews } from './testing/random-views.ts';
import { createViewDecoder, createViewEncoder, quantizeView } from './view-codec.ts';
import { encodeTableDelta } from './encode-table-delta.ts';

const viaJson = (value) => JSON.parse(JSON.stringify(value));

function encode([first, ...rest]) {
  const encoder = createViewEncoder();
  return viaJson([encoder.snapshot(first), ...rest.map((view) => encoder.delta(view))]);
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
    expect(decode(encode(views))).toStrictEqual(views.map(quantizeView));
  });

  test('can be joined at any tick, without changing its deltas', () => {
    const views = randomViews('late', 25);
    const encoder = createViewEncoder();
    const snapshots = [viaJson(encoder.snapshot(views[0]))];
    const deltas = views.slice(1).map((view) => {
      const delta = viaJson(encoder.delta(view));
      snapshots.push(viaJson(encoder.snapshot(view)));
      return delta;
    });
    expect(deltas).toEqual(encode(views).slice(1));
    snapshots.forEach((snapshot, i) =>
      expect(decode([snapshot, ...deltas.slice(i)])).toEqual(views.slice(i).map(quantizeView)),
    );
  });

  test('sends no data for a shot that flies straight', () => {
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

  // Never regenerate this fixture. If this test fails, stored replays no longer decode correctly.
  test('from version 1 still decodes to the same Views', () => {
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

  test('keeps every field, to within 1/32', () => {
    for (const view of randomViews('near', 5)) expectNear(quantizeView(view), view, '');
  });

  test('never shows a dash or a special as ready early, or a living enemy as dead', () => {
    const view = quantizeView({
      ...withPlayer({ dashes: 0.9999, special: 0.9999 }),
      enemies: [{ ...VIEW.enemies[0], health: 0.0001 }],
    });
    expect(view.players[0].dashes).toBeLessThan(1);
    expect(view.players[0].special).toBeLessThan(1);
    expect(view.enemies[0].health).toBeGreaterThan(0);
  });

  test('clamps out-of-range values, so that a host never sends what a guest rejects', () => {
    const outOfRange = withPlayer({
      x: Infinity,
      y: NaN,
      specialName: '\x1b[2J'.repeat(99),
      look: 'constructor',
    });
    const [, { players }] = decode(encode([VIEW, outOfRange]));
    expect(players[0]).toMatchObject({ x: 256, y: 0, specialName: ' [2J'.repeat(20), look: '' });
  });
});

describe('the decoder', () => {
  const PLAYERS = 3;
  const withPlayerValue = (column, value) => (snapshot) =>
    (snapshot[PLAYERS][0][0][column] = value);

  test.for([
    ['a position out of range', withPlayerValue(2, 1e9), 'out of range'],
    ['a fraction', withPlayerValue(2, 0.5), 'whole number'],
    ['a look named after an Object property', withPlayerValue(1, 'constructor'), 'look'],
    ['an unknown stance', withPlayerValue(10, 9), 'unknown'],
    ['an escape sequence', withPlayerValue(14, '\x1b[2J'), 'unprintable'],
    ['a long text', withPlayerValue(14, 'x'.repeat(81)), 'over 80'],
    [
      'five players',
      (snapshot) => (snapshot[PLAYERS] = Array(5).fill(snapshot[PLAYERS][0])),
      'more than 4',
    ],
    ['no HUD', (snapshot) => (snapshot[2] = []), 'HUD'],
  ])('rejects %s', ([, corrupt, message]) => {
    const [snapshot] = encode([VIEW]);
    corrupt(snapshot);
    expect(() => decode([snapshot])).toThrow(message);
  });

  test('rejects a delta before a snapshot', () => {
    expect(() => createViewDecoder().delta(encode([VIEW, VIEW])[1])).toThrow('before any snapshot');
  });

  test('returns a valid View or throws its own error for any corrupt delta, and recovers', () => {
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
    const listSlots = (list) =>
      list.flatMap((each, i) => [[list, i], ...(Array.isArray(each) ? listSlots(each) : [])]);
    let rejections = 0;
    for (let round = 0; round < 200; round++) {
      const views = randomViews(`spoil ${round}`, 2);
      const [snapshot, delta] = encode(views);
      const corrupted = viaJson(delta);
      const [list, i] = pickRandom(random, listSlots(corrupted));
      list[i] = pickRandom(random, JUNK);
      const decoder = createViewDecoder();
      decoder.snapshot(snapshot);
      let view;
      try {
        view = decoder.delta(corrupted);
      } catch (error) {
        expect(error.message).toMatch(/^The View is damaged: /);
        expect(decoder.delta(delta)).toEqual(quantizeView(views[1]));
        rejections++;
        continue;
      }
      expect(quantizeView(view)).toEqual(view);
    }
    expect(rejections).toBeGreaterThan(100);
  });
});

describe('a table that gains an optional field', () => {
  const fields = { id: fixedPointCodec(0, 9), x: fixedPointCodec(0, 99) };
  const older = createEntityTableCodec(9, fields, { x: CONSTANT_RATE_PREDICTOR });
  const newer = createEntityTableCodec(
    9,
    { ...fields, team: optionalCodec(fixedPointCodec(0, 9)) },
    { x: CONSTANT_RATE_PREDICTOR },
  );
  const before = [
    { id: 1, x: 5, team: 1 },
    { id: 2, x: 7 },
  ];
  const after = [
    { id: 1, x: 6, team: 2 },
    { id: 2, x: 50, team: 3 },
  ];

  function roundTrip(writer, reader) {
    const rows = writer.encode(before).map((values) => createRow(writer, values));
    const { delta } = encodeTableDelta(writer, rows, writer.encode(after));
    return reader.decode(
      decodeTableDelta(
        reader,
        decodeSnapshotRows(reader, viaJson(encodeSnapshotRows(rows))),
        viaJson(delta),
      ),
    );
  }

  test('round-trips the field', () => expect(roundTrip(newer, newer)).toStrictEqual(after));

  test.for([
    ['reads older streams', older, newer],
    ['is read by older releases', newer, older],
  ])('%s without the field', ([, writer, reader]) => {
    expect(roundTrip(writer, reader)).toStrictEqual([
      { id: 1, x: 6 },
      { id: 2, x: 50 },
    ]);
  });
});
