// The rules of a fight on a terminal that reports no key releases.
import { describe, expect, test } from 'vitest';
import { ARROW, hold, play, X11 } from '../testing/simulated-keyboard.ts';

const MAC = { delayMs: 500, intervalMs: 83 };
const FAST = { delayMs: 250, intervalMs: 30 };
/** `{ 0: 'w' }` is a W at 0 ms. */
const at = (texts) => Object.entries(texts).map(([ms, text]) => [Number(ms), text]);
const count = ({ said }, command) => said.filter((other) => other === command).length;
function expectBetween(ms, lowMs, highMs) {
  expect(ms).toBeGreaterThanOrEqual(lowMs);
  expect(ms).toBeLessThanOrEqual(highMs);
}

describe.each([X11, MAC, FAST])('with repeats of %j', (timing) => {
  test.each([null, timing])('a hold never stutters and ends soon after (known: %j)', (repeat) => {
    const { said, timeOf, keyboard } = play(hold('w', 0, 2000, timing), { repeat });
    expect(said).toEqual(['move_start up', 'move_stop up']);
    expectBetween(timeOf('move_start up'), 0, 34);
    expectBetween(timeOf('move_stop up'), 2000, 2050 + 2 * timing.intervalMs);
    expect(keyboard.learnedRepeat()).toEqual(timing);
  });

  test('a tap slides only as long as the learned delay', () => {
    const { timeOf } = play(at({ 0: 'w' }), { repeat: timing });
    expectBetween(timeOf('move_stop up'), timing.delayMs, timing.delayMs + 80);
  });

  test.each(['w', 'd'])('a diagonal lasts while %s repeats', (key) => {
    const reads = [...at({ 0: 'w', 30: 'd' }), ...hold(key, 30, 2000, timing).slice(1)];
    const { said, timeOf } = play(reads, { repeat: timing });
    expect(said).toHaveLength(4);
    expect(timeOf('move_stop up')).toBeGreaterThan(2000);
    expect(timeOf('move_stop right')).toBe(timeOf('move_stop up'));
  });

  test.each([
    ['k', 'dash'],
    ['j', 'special'],
    [' ', 'fire_press'],
    ['\x1b', 'pause'],
  ])('holding %j is one %s', (key, command) => {
    expect(count(play(hold(key, 0, 2000, timing), { repeat: timing }), command)).toBe(1);
  });
});

describe('learning', () => {
  test('a stored timing gives way to the real one', () => {
    expect(play(hold('w', 0, 2000, MAC), { repeat: FAST }).keyboard.learnedRepeat()).toEqual(MAC);
  });

  test('an impossible stored timing is not used', () => {
    const repeat = { delayMs: 1e9, intervalMs: 0 };
    expectBetween(play(at({ 0: 'w' }), { repeat }).timeOf('move_stop up'), 660, 740);
  });

  test('mashing a key teaches nothing', () => {
    const reads = [0, 300, 390, 505, 600, 720, 810].map((ms) => [ms, 'k']);
    expect(play(reads).keyboard.learnedRepeat()).toBeNull();
  });

  test('a stall amid repeats is not the delay', () => {
    const reads = hold('w', 0, 4000).filter(([ms]) => ms < 1000 || ms % 1000 > 300);
    expect(play(reads).keyboard.learnedRepeat()).toEqual(X11);
  });
});

describe('steering', () => {
  test('a new direction takes over at once', () => {
    const { timeOf } = play(at({ 0: 'w', 310: 'd' }));
    expectBetween(timeOf('move_start right'), 310, 344);
    expect(timeOf('move_stop up')).toBe(timeOf('move_start right'));
  });

  test('a turn amid repeats blends briefly, unless the old key had gone silent', () => {
    const turnAt = (ms) => play([...hold('w', 0, 1000), [ms, 'd']]).timeOf('move_stop up') - ms;
    expectBetween(turnAt(1000), 130, 170);
    expectBetween(turnAt(1050), 0, 34);
  });

  test('pressing one key of a held diagonal afresh goes straight', () => {
    const { timeOf } = play([[0, 'w'], ...hold('d', 20, 1000), [1010, 'w']]);
    expectBetween(timeOf('move_stop right'), 1010, 1044);
    expect(timeOf('move_stop up')).toBeGreaterThan(1600);
  });

  test('X stops at once', () => {
    expectBetween(play(at({ 0: 'w', 110: 'x' })).timeOf('move_stop up'), 110, 144);
  });

  test('the opposite key stops within 200 ms of a press, and reverses after that', () => {
    const step = play(at({ 0: 'd', 190: 'a' }));
    expect(step.said).toEqual(['move_start right', 'move_stop right']);
    expectBetween(step.timeOf('move_stop right'), 190, 224);
    expectBetween(play(at({ 0: 'd', 210: 'a' })).timeOf('move_start left'), 210, 244);
  });

  test('amid turns the opposite key is a dodge, however soon it comes', () => {
    const { timeOf } = play(at({ 0: 'w', 300: 'd', 410: 'a' }));
    expectBetween(timeOf('move_start left'), 410, 444);
  });

  test('both opposite keys end a diagonal step', () => {
    const { said, timeOf } = play(at({ 0: 'wd', 150: 'a', 170: 's' }));
    expect(said).toHaveLength(4);
    expectBetween(timeOf('move_stop up'), 170, 204);
  });

  test('glide keeps a direction until another, or X', () => {
    const { timeOf } = play(at({ 0: 'd', 110: 'a', 5010: 'x' }), { glide: true });
    expectBetween(timeOf('move_start left'), 110, 144);
    expectBetween(timeOf('move_stop left'), 5010, 5044);
  });

  test('letters sent bare take this path even though the flags were accepted', () => {
    const { said, keyboard } = play(at({ 0: '\x1b[?15u', 10: 'w' }));
    expect(said).toEqual(['move_start up', 'move_stop up']);
    expect(keyboard.hasReleases()).toBe(false);
  });

  test('a sequence does not stick down where the terminal has refused releases', () => {
    const { said } = play(at({ 0: '\x1b[?1u', 10: '\x1b[119u' }));
    expect(said).toEqual(['move_start up', 'move_stop up']);
  });
});

describe('action keys', () => {
  test.each(['k', 'j', ' ', ARROW.up])('%j carries a move on for a little over a second', (key) => {
    const { timeOf } = play([...hold('d', 0, 1000), [1000, key], [1900, key]]);
    expectBetween(timeOf('move_stop right'), 2950, 3100);
  });

  test('a dash does not revive a move that has ended', () => {
    expect(play(at({ 0: 'd', 900: 'k' })).said.at(-1)).toBe('dash');
  });

  test.each([X11, MAC])('a first hold, of unknown timing %j, is one dash', (timing) => {
    expect(play(hold('k', 0, 2000, timing)).said).toEqual(['dash']);
  });

  test.each([60, 150, 300, 660])('two taps %i ms apart are two dashes', (gapMs) => {
    const { said, log } = play(at({ 0: 'k', [gapMs]: 'k' }), { repeat: X11 });
    expect(said).toEqual(['dash', 'dash']);
    expectBetween(log[1].ms - gapMs, 0, gapMs === X11.delayMs ? 95 : 34);
  });

  test('walking about does not keep an old aim alive', () => {
    const { timeOf } = play([...hold(ARROW.up, 0, 1000), ...hold('d', 1000, 5000)]);
    expectBetween(timeOf('aim null'), 2000, 2150);
  });

  test('arrows aim diagonally, and the opposite arrow never brakes', () => {
    expect(play(at({ 0: ARROW.down, 20: ARROW.left })).said).toContain('aim 96');
    expect(play(at({ 0: ARROW.right, 100: ARROW.left })).said).toContain('aim 128');
  });
});
