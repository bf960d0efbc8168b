import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ARROW, hold, KITTY_REPLY, play, X11 } from './testing/simulated-keyboard.ts';
import { press, release, repeat, simulatedKeyboard } from './testing/simulated-keyboard.ts';

const AT_REST = [
  ...['up', 'down', 'left', 'right'].map((direction) => `move_stop ${direction}`),
  'aim null',
  'fire_release',
];
const mouse = (code, column, row, final = 'M') => `\x1b[<${code};${column + 1};${row + 1}${final}`;

function fighting(options) {
  const simulated = simulatedKeyboard(options);
  simulated.tick('fight');
  return { ...simulated, send: (text, afterMs) => simulated.tick('fight', text, afterMs).said };
}

describe('a fight with releases', () => {
  test('a press and a release within one tick both count, in order', () => {
    expect(fighting().send(press('w') + release('w'))).toEqual(['move_start up', 'move_stop up']);
  });

  test('an arrow tapped within one tick keeps its aim for that tick', () => {
    const { send } = fighting();
    const tap = `${KITTY_REPLY}${ARROW.left}\x1b[1;1:3D`;
    expect(send(tap)).toEqual(['aim 128', 'fire_press', 'fire_release']);
    expect(send(`${ARROW.up}\x1b[1;1:3A`)).toEqual(['aim 192', 'fire_press', 'fire_release']);
    expect(send()).toEqual(['aim null']);
  });

  test('a silent key never times out, and its release counts under any modifier', () => {
    const { send } = fighting();
    send(press('w'));
    expect(send('', 60_000)).toEqual([]);
    expect(send('\x1b[119;5:3u')).toEqual(['move_stop up']);
  });

  test('a press of a key that is down is a repeat', () => {
    expect(fighting().send(press('k') + press('k') + repeat('k'))).toEqual(['dash']);
  });

  test('the later of two opposite keys wins until it is let go', () => {
    const { send } = fighting();
    send(press('a'));
    expect(send(press('d'))).toEqual(['move_stop left', 'move_start right']);
    expect(send(release('d'))).toEqual(['move_stop right', 'move_start left']);
  });

  test('a direction stays on while either of its keys is down', () => {
    expect(fighting().send(press('w') + press('z') + release('w'))).toEqual(['move_start up']);
  });

  test('looking away releases every key', () => {
    const { send, keyboard } = fighting();
    send(press('w') + press(' '));
    keyboard.focusLost();
    expect(send()).toEqual(['move_stop up', 'fire_release', 'focus_lost']);
    expect(send()).toEqual([]);
  });

  test('a change of settings applies to keys that are down', () => {
    const { send, settings } = fighting();
    send(KITTY_REPLY + ARROW.up);
    settings.arrows = 'move';
    expect(send()).toEqual(['move_start up', 'aim null', 'fire_release']);
  });
});

describe('between a menu and a fight', () => {
  test('the first poll states everything', () => {
    expect(simulatedKeyboard().tick('fight').said).toEqual(AT_REST);
  });

  test('a key still down carries on, and one let go in the menu stops', () => {
    const { tick } = fighting();
    tick('fight', press('w'));
    tick('menu', release('w') + press('d'));
    expect(tick('fight').said).toEqual(AT_REST.with(3, 'move_start right'));
  });

  test('without releases, neither a menu step nor an earlier glide leaks into the fight', () => {
    const { tick } = fighting({ glide: true });
    tick('fight', 'w');
    tick('menu', 'd');
    expect(tick('fight').said).toEqual(AT_REST);
  });

  test('the key that confirmed is not also a special', () => {
    const { tick } = simulatedKeyboard();
    tick('menu', press('j'));
    expect(tick('fight', repeat('j')).said).toEqual(AT_REST);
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
  ])('takes %j as %s', (text, command) => {
    expect(simulatedKeyboard().tick('menu', text).said).toEqual([command]);
  });

  test('steps once for each press or repeat', () => {
    const reads = [...hold('s', 0, 1000), [1500, 'w'], [2160, 'w']];
    expect(play(reads, { mode: 'menu' }).said).toHaveLength(reads.length);
    const { said } = simulatedKeyboard().tick('menu', press('s') + repeat('s') + release('s'));
    expect(said).toEqual(['step down', 'step down']);
  });

  test.each(['\r', 'k', '\x1b', 'q'])('takes a held %j once', (key) => {
    expect(play(hold(key, 0, 2000), { mode: 'menu' }).said).toHaveLength(1);
  });

  test('takes nothing from a paste', () => {
    expect(simulatedKeyboard().tick('menu', '\x1b[200~sq\r\x1b[201~').said).toEqual([]);
  });
});

describe('quietMs', () => {
  test("leaves out the tick's own press and the direction keys", () => {
    const { tick } = simulatedKeyboard();
    expect(tick('menu', 'j', 100).quietMs).toBe(60_000);
    expect(tick('menu', 'w', 100).quietMs).toBe(100);
    expect(tick('menu', 'j', 100).quietMs).toBe(200);
    expect(tick('menu', '', 100).quietMs).toBe(100);
  });

  test('is 0 while a key is down, and runs from its release', () => {
    const { tick } = simulatedKeyboard();
    tick('fight', press(' '));
    expect(tick('menu', '', 5000).quietMs).toBe(0);
    tick('menu', release(' '), 100);
    expect(tick('menu', '', 300).quietMs).toBe(300);
  });

  test('is not reset by a press that was at first taken for a repeat', () => {
    const { log } = play(hold('j', 0, 670), { mode: 'menu', repeat: X11 });
    expect(log[1].quietMs).toBeGreaterThan(660);
  });
});

describe('the mouse', () => {
  test('aims and fires while the left button is down', () => {
    const { send } = fighting({ mouse: true });
    expect(send(mouse(35, 1, 1))).toEqual([]);
    expect(send(mouse(0, 4, 5))).toEqual(['aim_at 4 10', 'fire_press']);
    expect(send(mouse(32, 6, 5))).toEqual(['aim_at 6 10']);
    expect(send(mouse(0, 6, 5, 'm'))).toEqual(['aim null', 'fire_release']);
  });

  test('aims the special of a right click', () => {
    const { send } = fighting({ mouse: true });
    expect(send(mouse(2, 4, 5) + mouse(2, 4, 5, 'm'))).toEqual(['aim_at 4 10', 'special']);
    expect(send()).toEqual(['aim null']);
  });

  test('hovers and clicks over the regions of a menu', () => {
    const text = mouse(35, 1, 0) + mouse(35, 2, 3) + mouse(0, 2, 3) + mouse(0, 2, 3, 'm');
    const { said } = simulatedKeyboard({ mouse: true }).tick('menu', text);
    expect(said).toEqual(['hover 2,3', 'click 2,3']);
  });

  test('does nothing unless it is switched on', () => {
    expect(fighting().send(mouse(0, 4, 5))).toEqual([]);
  });
});

describe('noise', () => {
  test('a flood between two polls is not kept, and leaves no key down', () => {
    const { send } = fighting();
    send(press('w'));
    const said = send(release('w') + 'kj'.repeat(50_000));
    expect(said).toContain('move_stop up');
    expect(said.length).toBeLessThan(1030);
  });

  test('after random bytes in any mode, the keyboard still works', () => {
    const bytes = fc.uint8Array({ maxLength: 200, size: 'max' });
    const read = fc.tuple(fc.constantFrom('fight', 'menu'), bytes, fc.nat(700));
    fc.assert(
      fc.property(fc.array(read), (reads) => {
        const { tick } = simulatedKeyboard({ mouse: true });
        for (const [mode, data, ms] of reads) tick(mode, Buffer.from(data).toString(), ms);
        tick('menu', '', 2000);
        expect(tick('fight', 'd').said).toEqual([...AT_REST, 'move_start right']);
      }),
      { seed: 7, numRuns: 100 },
    );
  });
});

test('Ctrl-C is signalled without waiting for a poll', () => {
  const { keyboard, signals } = simulatedKeyboard();
  keyboard.receive('\x03');
  expect(signals).toEqual(['interrupt']);
});

test('capture names a key whatever it is bound to, once however long it is held', () => {
  expect(play(hold('j', 0, 1500), { mode: 'capture' }).said).toEqual(['key j']);
  expect(play([[0, 'Q']], { mode: 'capture' }).said).toEqual(['key q']);
});

test('Esc pauses and goes back, though it is bound to nothing', () => {
  expect(play([[0, '\x1b']]).said).toEqual(['pause']);
  expect(play([[0, '\x1b']], { mode: 'menu' }).said).toEqual(['back']);
});
