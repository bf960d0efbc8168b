import { describe, expect, test } from 'vitest';
import { press, release, setUp, startFight } from '../testing/mapper-driver.ts';
import { createPadReader, STANDARD_BUTTONS } from './pad-reader.ts';

const reading = (buttons = [], axes = [0, 0, 0, 0]) => ({
  buttons: STANDARD_BUTTONS.map((name) => ({ pressed: buttons.includes(name) })),
  axes,
});

/** Each function returns the events of putting a pad in some state. */
function plugIn() {
  const { read } = createPadReader();
  const hold = (...buttons) => read([reading(buttons)]);
  return {
    read,
    hold,
    tap: (button) => [...hold(button), ...hold()],
    tilt: (...axes) => read([reading([], axes)]),
  };
}

const waitTicks = (tick, mode, count) => Array.from({ length: count }, () => tick(mode)).flat();

describe('a gamepad in a fight', () => {
  test('the left stick and the D-pad move', () => {
    const [{ fight }, pad] = [startFight(), plugIn()];
    expect(fight(pad.tilt(0.7, -0.7))).toEqual(['move_start up', 'move_start right']);
    expect(fight(pad.tilt(0.9, -0.1))).toEqual(['move_stop up']);
    expect(fight(pad.hold('left'))).toEqual(['move_stop right', 'move_start left']);
    expect(fight(pad.hold())).toEqual(['move_stop left']);
  });

  test('the right stick aims and fires until it is let go', () => {
    const [{ fight }, pad] = [startFight(), plugIn()];
    expect(fight(pad.tilt(0, 0, 0, 1))).toEqual(['aim 64', 'fire_press']);
    expect(fight(pad.tilt(0, 0, 0.1, 0.1))).toEqual(['aim null', 'fire_release']);
  });

  test('a resting stick makes no events', () => {
    const pad = plugIn();
    expect([pad.tilt(0.2, -0.1, 0.05, 0.2), pad.tilt(0.21, -0.1, 0, 0.2)].flat()).toEqual([]);
  });

  test.each([
    ['B LB LT', ['dash']],
    ['A RB', ['special']],
    ['X RT', ['fire_press', 'fire_release']],
    ['Start', ['pause']],
    ['Select', ['mute']],
    ['Y L3 R3', []],
  ])('a tap of %s within one tick gives %j', (buttons, commands) => {
    const [{ fight }, pad] = [startFight(), plugIn()];
    for (const button of buttons.split(' ')) expect(fight(pad.tap(button))).toEqual(commands);
  });

  test('a held button acts once', () => {
    const [{ fight, tick }, pad] = [startFight(), plugIn()];
    const commands = [fight(pad.hold('B')), fight(pad.hold('B')), waitTicks(tick, 'fight', 10)];
    expect(commands.flat()).toEqual(['dash']);
  });

  test('a direction that a key and a stick both hold lasts until both let go', () => {
    const [{ fight }, pad] = [startFight(), plugIn()];
    expect(fight(press('d'), pad.tilt(1, 0))).toEqual(['move_start right']);
    expect(fight(release('d'))).toEqual([]);
    expect(fight(pad.tilt(0, 0))).toEqual(['move_stop right']);
  });

  test('two pads act as one, and an unplugged pad holds nothing', () => {
    const [{ fight }, pad] = [startFight(), plugIn()];
    const pads = [reading(['RT'], [0.1, 0, 0, 0]), reading([], [-1, 0, 0, 0])];
    expect(fight(pad.read(pads))).toEqual(['move_start left', 'fire_press']);
    expect(fight(pad.read([]))).toEqual(['move_stop left', 'fire_release']);
  });

  test('losing focus releases the sticks and the buttons', () => {
    const [{ fight }, pad] = [startFight(), plugIn()];
    fight(pad.read([reading(['RT'], [1, 0, 0, 0])]));
    expect(fight({ type: 'focus_lost' })).toEqual([
      'move_stop right',
      'fire_release',
      'focus_lost',
    ]);
  });
});

describe('a gamepad outside a fight', () => {
  test.each(['menu', 'text', 'capture'])('steps, confirms and leaves in %s mode', (mode) => {
    const [{ tick }, pad] = [setUp(), plugIn()];
    const taps = ['down', 'A', 'B', 'Start', 'LT', 'R3'].flatMap(pad.tap);
    expect(tick(mode, pad.tilt(-1, 0), taps)).toEqual([
      'step left',
      'step down',
      'confirm',
      'cancel',
      'back',
    ]);
  });

  test('Y is the letter G in a menu, but is never bound or typed as one', () => {
    const [{ tick }, pad] = [setUp(), plugIn()];
    const commands = ['menu', 'capture', 'text'].map((mode) => tick(mode, pad.tap('Y')));
    expect(commands).toEqual([['key g'], [], []]);
  });

  test('a held direction repeats after a delay, until it is let go', () => {
    const [{ tick }, pad] = [setUp(), plugIn()];
    expect(tick('menu', pad.tilt(0, 1))).toEqual(['step down']);
    expect(waitTicks(tick, 'menu', 3)).toEqual([]);
    expect(waitTicks(tick, 'menu', 3)).toEqual(['step down', 'step down']);
    expect([tick('menu', pad.tilt(0, 0)), waitTicks(tick, 'menu', 10)].flat()).toEqual([]);
  });

  test('a stick or a button held from the fight does nothing in a menu', () => {
    const [{ fight, tick }, pad] = [startFight(), plugIn()];
    fight(pad.read([reading(['A'], [1, 0, 0, 0])]));
    expect(waitTicks(tick, 'menu', 10)).toEqual([]);
  });

  test('on a board, a step, an undo and a wait repeat, and nothing else does', () => {
    const repeating = ['up', 'B', 'X', 'Y', 'A', 'Select', 'Start'].filter((button) => {
      const [{ tick, frame }, pad] = [setUp(), plugIn()];
      frame.board = {};
      expect(tick('board', pad.hold(button))).toHaveLength(1);
      return waitTicks(tick, 'board', 10).length > 0;
    });
    expect(repeating).toEqual(['up', 'B', 'X']);
  });

  test('B undoes on a board, and leaves the Index', () => {
    const [{ tick, frame }, pad] = [setUp(), plugIn()];
    expect(tick('board', pad.tap('B'), pad.tap('Y'))).toEqual(['back', 'key g']);
    frame.board = {};
    expect(tick('board', pad.tap('B'), pad.tap('Y'))).toEqual(['cancel', 'key r']);
  });

  test('a button of a fight that is held keeps a menu waiting', () => {
    const [{ poll }, pad] = [startFight(), plugIn()];
    poll('fight', pad.hold('RT'));
    expect(poll('menu').actionKeysIdleMs).toBe(0);
    poll('menu', pad.hold('down'));
    poll('menu');
    expect(poll('menu').actionKeysIdleMs).toBe(200);
  });
});

describe('touch', () => {
  const stick = (name, x, y) => ({ type: 'stick', stick: name, tilt: { x, y } });
  const touch = (control) => ({ type: 'touch', control });

  test('a flick and a tap between two ticks are not lost', () => {
    const { fight } = startFight();
    expect(fight(stick('move', 0, -1), touch('dash'), stick('move', 0, 0), touch())).toEqual([
      'move_start up',
      'dash',
      'move_stop up',
    ]);
  });

  test('the controls of a fight do nothing in a menu that has just opened', () => {
    expect(setUp().tick('menu', stick('move', 0, 1), touch('dash'), touch('special'))).toEqual([]);
  });
});
