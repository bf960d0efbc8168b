// These tests give the rules of a fight on a terminal that reports no key releases.
import { describe, expect, test } from 'vitest';
import { ARROW, holdKey, playReads, X11_TIMING } from '../testing/simulated-terminal.ts';

const MAC_TIMING = { delayMs: 500, intervalMs: 83 };
const FAST_TIMING = { delayMs: 250, intervalMs: 30 };
/** Builds reads from an object of times: `{ 0: 'w' }` is the key W at 0 ms. */
const readsAt = (texts) => Object.entries(texts).map(([ms, text]) => [Number(ms), text]);
const count = ({ commands }, command) => commands.filter((other) => other === command).length;
function expectBetween(ms, minMs, maxMs) {
  expect(ms).toBeGreaterThanOrEqual(minMs);
  expect(ms).toBeLessThanOrEqual(maxMs);
}

describe.each([X11_TIMING, MAC_TIMING, FAST_TIMING])('with repeats of %j', (timing) => {
  test.each([null, timing])(
    'a hold never stutters and ends soon after (known: %j)',
    (repeatTiming) => {
      const { commands, timeOf, input } = playReads(holdKey('w', 0, 2000, timing), {
        repeatTiming,
      });
      expect(commands).toEqual(['move_start up', 'move_stop up']);
      expectBetween(timeOf('move_start up'), 0, 34);
      expectBetween(timeOf('move_stop up'), 2000, 2050 + 2 * timing.intervalMs);
      expect(input.learnedRepeatTiming()).toEqual(timing);
    },
  );

  test('a tap slides only as long as the learned delay', () => {
    const { timeOf } = playReads(readsAt({ 0: 'w' }), { repeatTiming: timing });
    expectBetween(timeOf('move_stop up'), timing.delayMs, timing.delayMs + 80);
  });

  test.each(['w', 'd'])('a diagonal lasts while %s repeats', (key) => {
    const reads = [...readsAt({ 0: 'w', 30: 'd' }), ...holdKey(key, 30, 2000, timing).slice(1)];
    const { commands, timeOf } = playReads(reads, { repeatTiming: timing });
    expect(commands).toHaveLength(4);
    expect(timeOf('move_stop up')).toBeGreaterThan(2000);
    expect(timeOf('move_stop right')).toBe(timeOf('move_stop up'));
  });

  test.each([
    ['k', 'dash'],
    ['j', 'special'],
    [' ', 'fire_press'],
    ['\x1b', 'pause'],
  ])('holding %j is one %s', (key, command) => {
    expect(count(playReads(holdKey(key, 0, 2000, timing), { repeatTiming: timing }), command)).toBe(
      1,
    );
  });
});

describe('learning', () => {
  test('a measured timing replaces the stored timing', () => {
    expect(
      playReads(holdKey('w', 0, 2000, MAC_TIMING), {
        repeatTiming: FAST_TIMING,
      }).input.learnedRepeatTiming(),
    ).toEqual(MAC_TIMING);
  });

  test('an impossible stored timing is not used', () => {
    const repeatTiming = { delayMs: 1e9, intervalMs: 0 };
    expectBetween(
      playReads(readsAt({ 0: 'w' }), { repeatTiming }).timeOf('move_stop up'),
      660,
      740,
    );
  });

  test('no timing is learned from mashing a key', () => {
    const reads = [0, 300, 390, 505, 600, 720, 810].map((ms) => [ms, 'k']);
    expect(playReads(reads).input.learnedRepeatTiming()).toBeNull();
  });

  test('a stall between repeats is not learned as the delay', () => {
    const reads = holdKey('w', 0, 4000).filter(([ms]) => ms < 1000 || ms % 1000 > 300);
    expect(playReads(reads).input.learnedRepeatTiming()).toEqual(X11_TIMING);
  });
});

describe('steering', () => {
  test('a new direction takes over at once', () => {
    const { timeOf } = playReads(readsAt({ 0: 'w', 310: 'd' }));
    expectBetween(timeOf('move_start right'), 310, 344);
    expect(timeOf('move_stop up')).toBe(timeOf('move_start right'));
  });

  test('a turn during repeats blends briefly, unless the old key had stopped repeating', () => {
    const turnAt = (ms) =>
      playReads([...holdKey('w', 0, 1000), [ms, 'd']]).timeOf('move_stop up') - ms;
    expectBetween(turnAt(1000), 130, 170);
    expectBetween(turnAt(1050), 0, 34);
  });

  test('pressing one key of a held diagonal again goes straight', () => {
    const { timeOf } = playReads([[0, 'w'], ...holdKey('d', 20, 1000), [1010, 'w']]);
    expectBetween(timeOf('move_stop right'), 1010, 1044);
    expect(timeOf('move_stop up')).toBeGreaterThan(1600);
  });

  test('X stops at once', () => {
    expectBetween(playReads(readsAt({ 0: 'w', 110: 'x' })).timeOf('move_stop up'), 110, 144);
  });

  test('the opposite key stops within 200 ms of a press, and reverses after that', () => {
    const step = playReads(readsAt({ 0: 'd', 190: 'a' }));
    expect(step.commands).toEqual(['move_start right', 'move_stop right']);
    expectBetween(step.timeOf('move_stop right'), 190, 224);
    expectBetween(playReads(readsAt({ 0: 'd', 210: 'a' })).timeOf('move_start left'), 210, 244);
  });

  test('after a turn the opposite key reverses, however soon it comes', () => {
    const { timeOf } = playReads(readsAt({ 0: 'w', 300: 'd', 410: 'a' }));
    expectBetween(timeOf('move_start left'), 410, 444);
  });

  test('both opposite keys end a diagonal step', () => {
    const { commands, timeOf } = playReads(readsAt({ 0: 'wd', 150: 'a', 170: 's' }));
    expect(commands).toHaveLength(4);
    expectBetween(timeOf('move_stop up'), 170, 204);
  });

  test('glide keeps a direction until another, or X', () => {
    const { timeOf } = playReads(readsAt({ 0: 'd', 110: 'a', 5010: 'x' }), { glide: true });
    expectBetween(timeOf('move_start left'), 110, 144);
    expectBetween(timeOf('move_stop left'), 5010, 5044);
  });

  test('releases are guessed for plain letters, even if the kitty flags were accepted', () => {
    const { commands, input } = playReads(readsAt({ 0: '\x1b[?15u', 10: 'w' }));
    expect(commands).toEqual(['move_start up', 'move_stop up']);
    expect(input.reportsKeyReleases()).toBe(false);
  });

  test('a sequence does not stay held if the terminal has refused releases', () => {
    const { commands } = playReads(readsAt({ 0: '\x1b[?1u', 10: '\x1b[119u' }));
    expect(commands).toEqual(['move_start up', 'move_stop up']);
  });
});

describe('action keys', () => {
  test.each(['k', 'j', ' ', ARROW.up])('%j extends a move by a little over a second', (key) => {
    const { timeOf } = playReads([...holdKey('d', 0, 1000), [1000, key], [1900, key]]);
    expectBetween(timeOf('move_stop right'), 2950, 3100);
  });

  test('a dash does not restart a move that has ended', () => {
    expect(playReads(readsAt({ 0: 'd', 900: 'k' })).commands.at(-1)).toBe('dash');
  });

  test.each([X11_TIMING, MAC_TIMING])(
    'a first hold, of unknown timing %j, is one dash',
    (timing) => {
      expect(playReads(holdKey('k', 0, 2000, timing)).commands).toEqual(['dash']);
    },
  );

  test.each([60, 150, 300, 660])('two taps %i ms apart are two dashes', (gapMs) => {
    const { commands, log } = playReads(readsAt({ 0: 'k', [gapMs]: 'k' }), {
      repeatTiming: X11_TIMING,
    });
    expect(commands).toEqual(['dash', 'dash']);
    expectBetween(log[1].ms - gapMs, 0, gapMs === X11_TIMING.delayMs ? 95 : 34);
  });

  test('moving does not keep an old aim held', () => {
    const { timeOf } = playReads([...holdKey(ARROW.up, 0, 1000), ...holdKey('d', 1000, 5000)]);
    expectBetween(timeOf('aim null'), 2000, 2150);
  });

  test('arrows aim diagonally, and the opposite arrow never brakes', () => {
    expect(playReads(readsAt({ 0: ARROW.down, 20: ARROW.left })).commands).toContain('aim 96');
    expect(playReads(readsAt({ 0: ARROW.right, 100: ARROW.left })).commands).toContain('aim 128');
  });
});
