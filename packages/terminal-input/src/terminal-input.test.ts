import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  ARROW,
  holdKey,
  KITTY_FLAGS_REPLY,
  playReads,
  X11_TIMING,
} from './testing/simulated-terminal.ts';
import { press, release, repeat, simulateTerminal } from './testing/simulated-terminal.ts';

const NOTHING_HELD = [
  ...['up', 'down', 'left', 'right'].map((direction) => `move_stop ${direction}`),
  'aim null',
  'fire_release',
];
const mouse = (code, column, row, final = 'M') => `\x1b[<${code};${column + 1};${row + 1}${final}`;

function startFight(options) {
  const simulated = simulateTerminal(options);
  simulated.tick('fight');
  return { ...simulated, send: (text, afterMs) => simulated.tick('fight', text, afterMs).commands };
}

describe('a fight with releases', () => {
  test('a press and a release within one tick both count, in order', () => {
    expect(startFight().send(press('w') + release('w'))).toEqual(['move_start up', 'move_stop up']);
  });

  test('an arrow tapped within one tick keeps its aim for that tick', () => {
    const { send } = startFight();
    const tap = `${KITTY_FLAGS_REPLY}${ARROW.left}\x1b[1;1:3D`;
    expect(send(tap)).toEqual(['aim 128', 'fire_press', 'fire_release']);
    expect(send(`${ARROW.up}\x1b[1;1:3A`)).toEqual(['aim 192', 'fire_press', 'fire_release']);
    expect(send()).toEqual(['aim null']);
  });

  test('a held key never times out, and its release counts under any modifier', () => {
    const { send } = startFight();
    send(press('w'));
    expect(send('', 60_000)).toEqual([]);
    expect(send('\x1b[119;5:3u')).toEqual(['move_stop up']);
  });

  test('a press of a key that is down is a repeat', () => {
    expect(startFight().send(press('k') + press('k') + repeat('k'))).toEqual(['dash']);
  });

  test('the later of two opposite keys wins until it is released', () => {
    const { send } = startFight();
    send(press('a'));
    expect(send(press('d'))).toEqual(['move_stop left', 'move_start right']);
    expect(send(release('d'))).toEqual(['move_stop right', 'move_start left']);
  });

  test('a direction stays on while either of its keys is down', () => {
    expect(startFight().send(press('w') + press('z') + release('w'))).toEqual(['move_start up']);
  });

  test('losing focus releases every key', () => {
    const { send, input } = startFight();
    send(press('w') + press(' '));
    input.focusLost();
    expect(send()).toEqual(['move_stop up', 'fire_release', 'focus_lost']);
    expect(send()).toEqual([]);
  });

  test('a change of settings applies to keys that are down', () => {
    const { send, settings } = startFight();
    send(KITTY_FLAGS_REPLY + ARROW.up);
    settings.arrows = 'move';
    expect(send()).toEqual(['move_start up', 'aim null', 'fire_release']);
  });
});

describe('between a menu and a fight', () => {
  test('the first poll sends the state of every control', () => {
    expect(simulateTerminal().tick('fight').commands).toEqual(NOTHING_HELD);
  });

  test('a key still down keeps moving, and a key released in the menu stops', () => {
    const { tick } = startFight();
    tick('fight', press('w'));
    tick('menu', release('w') + press('d'));
    expect(tick('fight').commands).toEqual(NOTHING_HELD.with(3, 'move_start right'));
  });

  test('without releases, neither a menu step nor an earlier glide leaks into the fight', () => {
    const { tick } = startFight({ glide: true });
    tick('fight', 'w');
    tick('menu', 'd');
    expect(tick('fight').commands).toEqual(NOTHING_HELD);
  });

  test('the key that confirmed is not also a special', () => {
    const { tick } = simulateTerminal();
    tick('menu', press('j'));
    expect(tick('fight', repeat('j')).commands).toEqual(NOTHING_HELD);
  });
});

describe('a menu', () => {
  test.each([
    ['w', 'step up'],
    [ARROW.left, 'step left'],
    ['J', 'confirm'],
    ['\r', 'confirm'],
    [' ', 'confirm'],
    ['k', 'cancel'],
    ['p', 'back'],
    ['q', 'quit'],
  ])('maps %j to %s', (text, command) => {
    expect(simulateTerminal().tick('menu', text).commands).toEqual([command]);
  });

  test('steps once for each press or repeat', () => {
    const reads = [...holdKey('s', 0, 1000), [1500, 'w'], [2160, 'w']];
    expect(playReads(reads, { mode: 'menu' }).commands).toHaveLength(reads.length);
    const { commands } = simulateTerminal().tick('menu', press('s') + repeat('s') + release('s'));
    expect(commands).toEqual(['step down', 'step down']);
  });

  test.each(['\r', 'k', '\x1b', 'q'])('acts once on a held %j', (key) => {
    expect(playReads(holdKey(key, 0, 2000), { mode: 'menu' }).commands).toHaveLength(1);
  });

  test('ignores a paste', () => {
    expect(simulateTerminal().tick('menu', '\x1b[200~sq\r\x1b[201~').commands).toEqual([]);
  });
});

describe('actionKeysIdleMs', () => {
  test("leaves out the tick's own press and the direction keys", () => {
    const { tick } = simulateTerminal();
    expect(tick('menu', 'j', 100).actionKeysIdleMs).toBe(60_000);
    expect(tick('menu', 'w', 100).actionKeysIdleMs).toBe(100);
    expect(tick('menu', 'j', 100).actionKeysIdleMs).toBe(200);
    expect(tick('menu', '', 100).actionKeysIdleMs).toBe(100);
  });

  test('is 0 while a key is down, and runs from its release', () => {
    const { tick } = simulateTerminal();
    tick('fight', press(' '));
    expect(tick('menu', '', 1500).actionKeysIdleMs).toBe(0);
    tick('menu', release(' '), 100);
    expect(tick('menu', '', 300).actionKeysIdleMs).toBe(300);
  });

  test.each([
    ['a key', press(' ')],
    ['a mouse button', mouse(0, 4, 5)],
  ])('runs again if the release of %s is lost', (_, text) => {
    const { tick } = startFight({ mouse: true });
    tick('fight', text);
    tick('menu', '', 2100);
    tick('menu', '', 100);
    expect(tick('menu', '', 400).actionKeysIdleMs).toBeGreaterThanOrEqual(400);
  });

  test('is not reset by a press that was at first mistaken for a repeat', () => {
    const { log } = playReads(holdKey('j', 0, 670), { mode: 'menu', repeatTiming: X11_TIMING });
    expect(log[1].actionKeysIdleMs).toBeGreaterThan(660);
  });
});

describe('the mouse', () => {
  test('aims and fires while the left button is down', () => {
    const { send } = startFight({ mouse: true });
    expect(send(mouse(35, 1, 1))).toEqual([]);
    expect(send(mouse(0, 4, 5))).toEqual(['aim_at 4 10', 'fire_press']);
    expect(send(mouse(32, 6, 5))).toEqual(['aim_at 6 10']);
    expect(send(mouse(0, 6, 5, 'm'))).toEqual(['aim null', 'fire_release']);
  });

  test('aims the special of a right click', () => {
    const { send } = startFight({ mouse: true });
    expect(send(mouse(2, 4, 5) + mouse(2, 4, 5, 'm'))).toEqual(['aim_at 4 10', 'special']);
    expect(send()).toEqual(['aim null']);
  });

  test('hovers and clicks over the regions of a menu', () => {
    const text = mouse(35, 1, 0) + mouse(35, 2, 3) + mouse(0, 2, 3) + mouse(0, 2, 3, 'm');
    const { commands } = simulateTerminal({ mouse: true }).tick('menu', text);
    expect(commands).toEqual(['hover 2,3', 'click 2,3']);
  });

  test('does nothing unless it is switched on', () => {
    expect(startFight().send(mouse(0, 4, 5))).toEqual([]);
  });
});

describe('noise', () => {
  test('a flood between two polls is discarded, and leaves no key down', () => {
    const { send } = startFight();
    send(press('w'));
    const commands = send(release('w') + 'kj'.repeat(50_000));
    expect(commands).toContain('move_stop up');
    expect(commands.length).toBeLessThan(1030);
  });

  test('after random bytes in any mode, the keyboard still works', () => {
    const bytes = fc.uint8Array({ maxLength: 200, size: 'max' });
    const read = fc.tuple(fc.constantFrom('fight', 'menu'), bytes, fc.nat(700));
    fc.assert(
      fc.property(fc.array(read), (reads) => {
        const { tick } = simulateTerminal({ mouse: true });
        for (const [mode, data, ms] of reads) tick(mode, Buffer.from(data).toString(), ms);
        tick('menu', '', 2000);
        expect(tick('fight', 'd').commands).toEqual([...NOTHING_HELD, 'move_start right']);
      }),
      { seed: 7, numRuns: 100 },
    );
  });
});

test('Ctrl-C is signalled without waiting for a poll', () => {
  const { input, signals } = simulateTerminal();
  input.receive('\x03');
  expect(signals).toEqual(['interrupt']);
});

test('capture names a key whatever it is bound to, once however long it is held', () => {
  expect(playReads(holdKey('j', 0, 1500), { mode: 'capture' }).commands).toEqual(['key j']);
  expect(playReads([[0, 'Q']], { mode: 'capture' }).commands).toEqual(['key q']);
});

test('Esc pauses and goes back, though it is bound to nothing', () => {
  expect(playReads([[0, '\x1b']]).commands).toEqual(['pause']);
  expect(playReads([[0, '\x1b']], { mode: 'menu' }).commands).toEqual(['back']);
});
