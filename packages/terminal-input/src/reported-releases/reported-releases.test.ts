// What a terminal with the kitty protocol sends that is not one press and then its release.
import { describe, expect, test } from 'vitest';
import { ARROW, KITTY_FLAGS_REPLY, press, release, repeat } from '../testing/simulated-terminal.ts';
import { simulateTerminal, TICK_MS } from '../testing/simulated-terminal.ts';

const DOWN_REPEAT = '\x1b[1;1:2B';
const DOWN_RELEASE = '\x1b[1;1:3B';
const SHIFT_PRESS = '\x1b[57441;2u';
const SHIFT_RELEASE = '\x1b[57441;1:3u';

/** `send` takes bytes, and the time to wait after them. It returns what is held by then. */
function startFight(settings) {
  const { tick } = simulateTerminal(settings);
  const held = new Set();
  function send(text, waitMs = 0, mode = 'fight') {
    for (let ms = 0; ms <= waitMs; ms += TICK_MS) {
      for (const command of tick(mode, ms === 0 ? text : '').commands) {
        const [type, value] = command.split(' ');
        if (type === 'move_start') held.add(value);
        if (type === 'move_stop') held.delete(value);
        if (type === 'fire_press') held.add('fire');
        if (type === 'fire_release') held.delete('fire');
        if (type === 'aim') held[value === 'null' ? 'delete' : 'add']('aim');
      }
    }
    return [...held].sort();
  }
  send(KITTY_FLAGS_REPLY);
  return send;
}

describe.each([{}, { mouse: true }, { arrows: 'move' }, { arrows: 'move', glide: true }])(
  'with the settings %j, the wheel',
  (settings) => {
    test.each([ARROW.down, ARROW.up, ARROW.up + ARROW.down])('lets go of one notch, %j', (text) => {
      expect(startFight(settings)(text, 900)).toEqual([]);
    });

    test.each([ARROW.down.repeat(3), ARROW.up.repeat(2), '\x1bOB', '\x1bOA\x1bOA\x1bOA'])(
      'holds nothing with %j, which no key sends',
      (text) => {
        expect(startFight(settings)(text, TICK_MS)).toEqual([]);
      },
    );

    test.each([40, 300])('lets go after a notch every %i ms', (gapMs) => {
      const send = startFight(settings);
      for (let notch = 0; notch < 20; notch++) send(ARROW.down, gapMs);
      expect(send('', 900)).toEqual([]);
    });

    test('lets go under a held key, and leaves that key held', () => {
      const send = startFight(settings);
      send(press('d'), 700);
      expect(send(ARROW.down + repeat('d'), TICK_MS)).toEqual(['right']);
      // VS Code sends the repeats of a letter as presses.
      expect(send(ARROW.up + press('d'), TICK_MS)).toEqual(['right']);
    });

    test('lets go though other keys follow it at once, and keep coming', () => {
      const send = startFight(settings);
      send('', 0, 'menu');
      send(ARROW.down + DOWN_RELEASE, 200, 'menu');
      send('');
      send(ARROW.down, 100);
      for (let taps = 0; taps < 8; taps++) send(press('d') + release('d'), 500);
      expect(send('')).toEqual([]);
    });

    test('carries nothing from a menu into the fight', () => {
      const send = startFight(settings);
      send(ARROW.down + press('j'), 0, 'menu');
      expect(send('', TICK_MS)).toEqual([]);
    });
  },
);

test.each([ARROW.down, '\x1bOB'])('each %j of the wheel is one step in a menu', (notch) => {
  const { commands } = simulateTerminal().tick('menu', KITTY_FLAGS_REPLY + notch.repeat(3));
  expect(commands).toEqual(Array(3).fill('step down'));
});

describe('a real arrow key', () => {
  const AIMING = ['aim', 'fire'];

  test('is held up to its first repeat, and from then on until its release', () => {
    const send = startFight();
    expect(send(ARROW.down, 700)).toEqual(AIMING);
    expect(send(DOWN_REPEAT + ARROW.down, 10_000)).toEqual(AIMING);
    expect(send(DOWN_RELEASE)).toEqual([]);
  });

  test.each([
    ['a move key', press('d')],
    ['another arrow', ARROW.left],
  ])('is held without a repeat while %s is', (_, text) => {
    const send = startFight();
    send(ARROW.down, 100);
    send(text, 3500);
    expect(send(release('d') + '\x1b[1;1:3D')).toEqual(AIMING);
  });

  test('is held through a tap of Shift, which ends its repeats on some systems', () => {
    expect(startFight()(ARROW.down + SHIFT_PRESS + SHIFT_RELEASE, 2000)).toEqual(AIMING);
  });

  test('is held for good after a dash, once the player has fought with the arrows', () => {
    const send = startFight();
    send(ARROW.down + DOWN_RELEASE, 200);
    send(ARROW.down, 100);
    expect(send(press('k') + release('k'), 10_000)).toEqual(AIMING);
  });

  test.each(['\x1b[1;129B', '\x1b[1;1:1B', '\x1b[57420u'])('never times out as %j', (text) => {
    expect(startFight()(text, 10_000)).toEqual(AIMING);
  });

  test('is waited for longer once its first repeat has come late', () => {
    const send = startFight();
    send(ARROW.down, 1200);
    expect(send(DOWN_REPEAT)).toEqual(AIMING);
    send(DOWN_RELEASE, 200);
    expect(send(ARROW.down, 1200)).toEqual(AIMING);
  });
});

describe('no move outlasts its key', () => {
  // With Shift down, VS Code names a letter key by its US place, and any other by what it types.
  test.each([
    ['Shift goes down', '\x1b[122;;122u', `${SHIFT_PRESS}\x1b[119:90;2:3u`],
    ['only the release shows Shift', press('z'), '\x1b[119;2:3u'],
    ['it repeats under Shift', press('z'), `${SHIFT_PRESS}\x1b[119:90;2;90u\x1b[119:90;2:3u`],
    ['it repeats by its new name', press('z'), `${SHIFT_PRESS}\x1b[119;2:2u\x1b[119;2:3u`],
    ['Shift goes up', `${SHIFT_PRESS}\x1b[119:90;2;90u`, SHIFT_RELEASE + release('z')],
    ['Shift goes up, with no shifted letter', '\x1b[119;2u', SHIFT_RELEASE + release('z')],
    ['AltGr goes down', press('z'), `\x1b[57449u${release('«')}`],
    ['the layout is switched', press('w'), release('ц')],
    ['the release lacks the place', '\x1b[122::119u', release('z')],
    ['it is a comma', press(','), `${SHIFT_PRESS}\x1b[119:60;2;60u\x1b[119:60;2:3u`],
    ['Num Lock goes off', '\x1b[57407;129;56u', '\x1b[57360;129u\x1b[57419;1:3u'],
  ])('when %s', (_, down, up) => {
    const { bindings } = simulateTerminal().settings;
    const send = startFight({ bindings: { ...bindings, up: ['w', 'z', ',', '8'] } });
    expect(send(down)).toEqual(['up']);
    expect(send(up)).toEqual([]);
  });

  test.each([
    ['the renamed key', `${press('z')}${SHIFT_PRESS}\x1b[119:90;2:3u`],
    ['a key from before the window had focus', release('b')],
    ['a shortcut', '\x1b[57442;5u\x1b[98;5u\x1b[98;5:3u'],
    ['Enter, under Shift', `${SHIFT_PRESS}\x1b[13;2:3u`],
  ])('and the release of %s ends no other', (_, text) => {
    expect(startFight()(press('d') + text)).toEqual(['right']);
  });
});

describe('the keypad', () => {
  const captured = (text) => simulateTerminal().tick('capture', KITTY_FLAGS_REPLY + text).commands;
  const tap = (code, modifiers) => `\x1b[${code};${modifiers}u\x1b[${code};${modifiers}:3u`;

  test('has the names that xterm gives its keys', () => {
    const keys = Array.from({ length: 15 }, (_, index) => tap(57399 + index, 129));
    expect(captured(keys.join(''))).toEqual([...'0123456789./*-+'].map((key) => `key ${key}`));
    expect(captured('\x1bOp\x1bOy\x1bOk')).toEqual(['key 0', 'key 9', 'key +']);
  });

  test('has arrows and digits with Num Lock off', () => {
    const keys = [57425, 57424, 57422, 57423, 57421, 57426].map((code) => tap(code, 1));
    expect(captured(`${keys.join('')}\x1b[E`)).toEqual([...'01379.5'].map((key) => `key ${key}`));
    expect(simulateTerminal().tick('menu', tap(57417, 1)).commands).toEqual(['step left']);
    expect(simulateTerminal().tick('text', keys.join('')).commands).toEqual([]);
  });

  test.each([
    ['on', '\x1b[57403;129;52u', '\x1b[57403;129:3u'],
    ['off', '\x1b[57417u', '\x1b[57417;1:3u'],
  ])('moves by a stored digit with Num Lock %s', (_, down, up) => {
    const { bindings } = simulateTerminal().settings;
    const send = startFight({ bindings: { ...bindings, left: ['4'] } });
    expect([send(down), send(up)]).toEqual([['left'], []]);
  });

  test('types in a terminal that sends no text with it', () => {
    expect(simulateTerminal().tick('text', tap(57400, 1)).commands).toEqual(['text 1']);
  });
});

test('mouse reports are needed only in a fight with key releases, where the wheel then holds nothing', () => {
  const { input, tick } = simulateTerminal();
  tick('fight');
  expect(input.needsMouseReports()).toBe(false);
  tick('fight', KITTY_FLAGS_REPLY);
  expect(input.needsMouseReports()).toBe(true);
  expect(tick('fight', '\x1b[<65;9;9M\x1b[<0;9;9M').commands).toEqual([]);
  tick('menu');
  expect(input.needsMouseReports()).toBe(false);
});
